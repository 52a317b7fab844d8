# The syntax of paths on Windows and Cygwin, where a path may start with a drive or a network share.

class IO::Spec::Win32 is IO::Spec::Unix {
    method dir-sep(--> '\\') { }
    method rootdir(--> '\\') { }
    method devnull(--> 'nul') { }

    method is-absolute(Str() $path --> Bool:D) { begins-with-separator($path) || begins-with-separator(split-volume($path)[1]) }
    method basename(Str() $path --> Str:D) { self.splitdir($path).tail }
    method splitdir(Str() $path --> List:D) { $path.split(['/', '\\']).List || ('',) }
    method path(--> Seq:D) { ('.', |(%*ENV<PATH> // %*ENV<Path> // '').split('"').join.split(';', :skip-empty)).Seq }

    method canonpath($path, :$parent --> Str:D) {
        my ($volume, $rest) = split-volume(with-slashes($path // ''));
        my $shared = $volume.chars > 2;
        $rest = IO::Spec::Unix.canonpath($rest, :$parent);
        $rest = '' if $shared && $rest eq '/' || $volume && $rest eq '.';
        (($shared ?? $volume !! $volume.uc) ~ $rest).ords.map({ $_ == 0x2F ?? 0x5C !! $_ }).chrs
    }

    method catdir(*@parts --> Str:D) {
        return '' unless @parts;
        my $first = @parts[0].Str;
        my $rest = @parts.skip.join('/').split(['/', '\\'], :skip-empty).join('/');
        self.canonpath($first eq '' || with-slashes($first) eq '/' ?? "/$rest" !! $first.ends-with(':') || $rest eq '' ?? $first ~ $rest !! "$first/$rest")
    }

    method splitpath(Str() $path, :$nofile --> List:D) {
        my ($volume, $rest) = split-volume $path;
        my $size = IO::Spec::Unix.splitpath(with-slashes($rest), :$nofile)[1].chars;
        $volume, $rest.substr(0, $size), $rest.substr($size)
    }

    method split(Str() $path --> IO::Path::Parts:D) {
        my ($volume, $rest) = split-volume $path;
        my $slashed = with-slashes $rest;
        return IO::Path::Parts.new($volume, $rest.substr(0, 1) || '\\', '\\') if $volume.chars > 2 && $rest eq '' || without-final-slashes($slashed) eq '/';
        my $parts = IO::Spec::Unix.split($slashed);
        my $dirname = without-final-slashes($slashed).contains('/') ?? $rest.substr(0, $parts.dirname.chars) !! $parts.dirname;
        IO::Path::Parts.new($volume, $dirname, $parts.basename)
    }

    method join(Str() $volume, Str() $directory, Str() $file --> Str:D) {
        return self.catpath($volume, '', $file) if $directory eq '.' && $file ne '';
        return self.catpath($volume, $directory, $file) unless with-slashes($directory) eq '/' && with-slashes($file) eq '/';
        $volume.chars > 2 ?? $volume !! $volume ~ $directory
    }

    method catpath(Str() $volume, Str() $directory, Str() $file --> Str:D) {
        my $rest = separated $directory, $file;
        $volume.chars == 2 && $volume.ends-with(':') ?? $volume ~ $rest !! separated $volume, $rest
    }

    method rel2abs(Str() $path, $base = $*CWD --> Str:D) {
        my ($volume, $rest) = split-volume $path;
        return self.canonpath($path) if $volume && self.is-absolute($path);
        my $start = self.is-absolute($base) || $base eq $*CWD ?? $base.Str !! self.rel2abs($base, $*CWD);
        self.canonpath(begins-with-separator($rest) ?? split-volume($start)[0] ~ $rest !! separated $start, $rest)
    }
}

class IO::Spec::Cygwin is IO::Spec::Unix {
    method is-absolute(Str() $path --> Bool:D) { IO::Spec::Win32.is-absolute($path) }
    method canonpath($path, :$parent --> Str:D) { IO::Spec::QNX.canonpath(with-slashes($path // ''), :$parent) }
    method catdir(*@parts --> Str:D) { IO::Spec::Unix.catdir(@parts.map(&with-slashes)) }
    method splitpath(|arguments --> List:D) { IO::Spec::Win32.splitpath(|arguments).map(&with-slashes).List }
    method split(Str() $path --> IO::Path::Parts:D) { IO::Path::Parts.new(|IO::Spec::Win32.split($path).list.map({ with-slashes .value })) }
    method join(|parts --> Str:D) { with-slashes IO::Spec::Win32.join(|parts) }
    method catpath(|parts --> Str:D) { with-slashes IO::Spec::Win32.catpath(|parts) }
    method rel2abs(|arguments --> Str:D) { with-slashes IO::Spec::Win32.rel2abs(|arguments) }
    method abs2rel(|arguments --> Str:D) { with-slashes IO::Spec::Win32.abs2rel(|arguments) }
}

my sub with-slashes(Str() $path --> Str:D) { $path.ords.map({ $_ == 0x5C ?? 0x2F !! $_ }).chrs }
my sub begins-with-separator(Str:D $path --> Bool:D) { $path ne '' && ($path.ord == 0x2F || $path.ord == 0x5C) }

my sub separated(Str:D $left, Str:D $right --> Str:D) {
    $left eq '' || $right eq '' || with-slashes($left).ends-with('/') || begins-with-separator($right) ?? $left ~ $right !! "$left\\$right"
}

# The drive or share, which may be empty, and the rest.
my sub split-volume(Str:D $path --> List:D) {
    my $volume = $path.match(/^ [ <[A..Z a..z]> ':' | <[\\/]> ** 2 <-[\\/]>+ <[\\/]> <-[\\/]>+ ]/) // '';
    $volume.Str, $path.substr($volume.Str.chars)
}
