# The syntax of paths on Unix. Nothing here but `tmpdir` looks at the file system.

class IO::Spec {
    method select(Str $system? --> IO::Spec:U) {
        given ($system // '').lc {
            when 'mswin32' | 'win32' | 'os2' | 'dos' | 'symbian' | 'netware' { IO::Spec::Win32 }
            when 'cygwin'      { IO::Spec::Cygwin }
            when 'qnx' | 'nto' { IO::Spec::QNX }
            default            { IO::Spec::Unix }
        }
    }
}

class IO::Spec::Unix is IO::Spec {
    method dir-sep(--> '/') { }
    method curdir(--> '.') { }
    method updir(--> '..') { }
    method rootdir(--> '/') { }
    method devnull(--> '/dev/null') { }
    method curupdir() { -> Str:D $name { $name ne '.' && $name ne '..' } }
    method is-absolute(Str() $path --> Bool:D) { begins-with-slash $path }

    method canonpath($path, :$parent --> Str:D) {
        my $text = $path.DEFINITE ?? $path.Str !! '';
        return '' if $text eq '';
        return $text unless $text.contains('//') || $text.contains('/.') || $text.starts-with('.') || $text.ends-with('/');
        my $absolute = begins-with-slash $text;
        my @kept;
        for $text.split('/') -> $step {
            next if $step eq '' || $step eq '.' || $step eq '..' && $absolute && !@kept;
            if $step eq '..' && $parent && @kept && @kept[@kept - 1] ne '..' { @kept.pop }
            else { @kept.push: $step }
        }
        $absolute ?? ($text.starts-with('/') ?? '/' !! '') ~ @kept.join('/') !! @kept.join('/') || '.'
    }

    method basename(Str() $path --> Str:D) { $path.substr(($path.rindex('/') // -1) + 1) }
    method extension(Str() $path --> Str:D) { with $path.rindex('.') { $path.substr($_ + 1) } else { '' } }

    method tmpdir(--> IO::Path:D) {
        for %*ENV<TMPDIR>, '/tmp' -> $candidate {
            next unless $candidate.DEFINITE && $candidate ne '';
            my $path = IO::Path.new($candidate.Str);
            return $path if $path.d && $path.rwx;
        }
        IO::Path.new('.')
    }

    method path(--> Seq:D) { (%*ENV<PATH> ?? %*ENV<PATH>.split(':') !! ()).map({ $_ || '.' }) }

    method splitpath(Str() $path, :$nofile --> List:D) {
        my $file = self.basename($path);
        $nofile || $file eq '.' || $file eq '..'
            ?? ('', $path, '')
            !! ('', $path.substr(0, $path.chars - $file.chars), $file)
    }

    method split(Str() $path --> IO::Path::Parts:D) {
        my $trimmed = without-final-slashes $path;
        return IO::Path::Parts.new('', $trimmed, $trimmed) if $trimmed eq '/' || $trimmed eq '';
        with $trimmed.rindex('/') -> $slash {
            IO::Path::Parts.new('', without-final-slashes($trimmed.substr(0, $slash + 1)), $trimmed.substr($slash + 1))
        }
        else { IO::Path::Parts.new('', '.', $trimmed) }
    }

    method join($, Str() $directory, Str() $file --> Str:D) {
        return $file if $directory eq '/' && $file eq '/' || $directory eq '.' && $file ne '';
        self.catpath('', $directory, $file)
    }

    method catpath($, Str() $directory, Str() $file --> Str:D) {
        my $separated = $directory eq '' || $file eq '' || $directory.ends-with('/') || begins-with-slash $file;
        $separated ?? $directory ~ $file !! "$directory/$file"
    }

    method catdir(*@parts --> Str:D) { self.canonpath(@parts ?? @parts.join('/') ~ '/' !! '') }
    method catfile(*@parts --> Str:D) { self.catdir(@parts) }
    method splitdir(Str() $path --> List:D) { $path.split('/').List || ('',) }

    method rel2abs(Str() $path, $base = $*CWD --> Str:D) {
        return self.canonpath($path) if self.is-absolute($path);
        my $start = self.is-absolute($base) || $base eq $*CWD ?? $base.Str !! self.rel2abs($base, $*CWD);
        self.canonpath($start.ends-with('/') ?? $start ~ $path !! "$start/$path")
    }

    method abs2rel(Str() $path, Str() $base = $*CWD --> Str:D) {
        my $anchored = self.is-absolute($path) || self.is-absolute($base);
        my ($to, $from) = ($path, $base || $*CWD.Str).map: {
            self.splitpath($anchored ?? self.rel2abs($_) !! self.catdir(self.rootdir, $_), :nofile)
        }
        return self.canonpath(self.rel2abs($path)) if $to[0] ne $from[0];
        my @down = self.splitdir($to[1]).grep(* ne '');
        my @up   = self.splitdir($from[1]).grep(* ne '');
        while @down && @up && @down[0] eq @up[0] {
            @down.shift;
            @up.shift;
        }
        self.catdir(@up.map({ self.updir }), @down) || self.curdir
    }
}

class IO::Spec::QNX is IO::Spec::Unix {
    # A path that starts with exactly two slashes names a node of the network first.
    method canonpath($path, :$parent --> Str:D) {
        my $text = $path.DEFINITE ?? $path.Str !! '';
        return IO::Spec::Unix.canonpath($text, :$parent)
            unless $text.starts-with('//') && $text.chars > 2 && !$text.starts-with('///');
        my $end = $text.index('/', 2) // $text.chars;
        my $rest = IO::Spec::Unix.canonpath($text.substr($end), :$parent);
        $text.substr(0, $end) ~ ($rest eq '/' ?? '' !! $rest)
    }
}

class IO::Path::Parts does Positional does Associative does Iterable {
    has Str $.volume;
    has Str $.dirname;
    has Str $.basename;

    method new(Str:D $volume, Str:D $dirname, Str:D $basename) { self.bless(:$volume, :$dirname, :$basename) }
    multi method list(IO::Path::Parts:D:) { (:$!volume, :$!dirname, :$!basename) }
    multi method hash(IO::Path::Parts:D:) { self.list.hash }
    multi method iterator(IO::Path::Parts:D:) { self.list.iterator }
    multi method AT-POS(IO::Path::Parts:D: Int() $index) { self.list[$index] }
    multi method AT-KEY(IO::Path::Parts:D: Str() $key) { self.hash{$key} }
    multi method EXISTS-KEY(IO::Path::Parts:D: Str() $key) { self.hash.EXISTS-KEY($key) }
    multi method raku(IO::Path::Parts:D: --> Str:D) { "{self.^name}.new({$!volume.raku},{$!dirname.raku},{$!basename.raku})" }
}

# A slash counts even if it carries a combining mark.
my sub begins-with-slash(Str:D $path --> Bool:D) { $path ne '' && $path.ord == 0x2F }

my sub without-final-slashes(Str:D $path is copy --> Str:D) {
    $path = $path.substr(0, $path.chars - 1) while $path.chars > 1 && $path.ends-with('/');
    $path
}
