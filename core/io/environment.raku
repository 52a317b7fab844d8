# The dynamic variables that describe the process and the system around it.

sub dynamic:<$*SPEC>() { IO::Spec::Unix }
sub dynamic:<$*CWD>() { IO::Path.new($_, CWD => $_) given working-directory }
sub dynamic:<$*PROGRAM>() { IO::Path.new($*PROGRAM-NAME, CWD => working-directory) }
sub dynamic:<$*EXECUTABLE>() { IO::Path.new(executable-path) }
sub dynamic:<$*EXECUTABLE-NAME>() { $*EXECUTABLE.basename }
sub dynamic:<$*TMPDIR>() { $*SPEC.tmpdir }
sub dynamic:<$*HOME>() { %*ENV<HOME> ?? IO::Path.new(%*ENV<HOME>.Str) !! Nil }
sub dynamic:<$*USER>() { IntStr.new(|current-user) }
sub dynamic:<$*GROUP>() { IntStr.new(|current-group) }
sub dynamic:<$*KERNEL>() { Kernel.new }
sub dynamic:<$*DISTRO>() { Distro.new }
sub dynamic:<$*VM>() { VM.new }
sub dynamic:<$*RAKU>() { Raku.new }
sub dynamic:<$*PERL>() { $*RAKU }
sub dynamic:<$*DEFAULT-READ-ELEMS>() { 65536 }

sub dynamic:<&*chdir>() {
    sub (IO() $path) {
        my $directory = $*CWD.chdir($path);
        return $directory if $directory ~~ Failure;
        with change-directory $directory.absolute { X::IO::Chdir.new(:$path, os-error => $_).Failure }
        else { $*CWD = $directory }
    }
}

role Systemic {
    method auth(--> 'unknown') { }
    method signature(--> Blob:U) { Blob }
    method desc(--> Str:U) { Str }
    multi method Str(Systemic:D: --> Str:D) { self.name }
    multi method gist(Systemic:D: --> Str:D) { "{self.name} ({self.version})" }
}

class Kernel does Systemic {
    method name(--> Str:D) { kernel-facts()[0].lc }
    method hostname(--> Str:D) { kernel-facts()[1] }
    method release(--> Str:D) { kernel-facts()[2] }
    method version(--> Version:D) { Version.new(self.release) }
    method hardware(--> Str:D) { kernel-facts()[4] }
    method arch(--> Str:D) { self.hardware }
    method archname(--> Str:D) { self.hardware ~ '-' ~ self.name }
    method bits(--> 64) { }
    method endian() { LittleEndian }
    method cpu-cores(--> Int:D) { processor-count }
    method cpu-cores-but-one(--> Int:D) { max 1, processor-count() - 1 }
    method cpu-usage(--> Int:D) { processor-microseconds }
    method total-memory(--> Int:D) { memory-bytes }
    method free-memory(--> Int:D) { memory-bytes :free }
    method signals(--> List:D) { (Nil, |Signal.^enum_value_list) }

    multi method signal(Signal:D $signal --> Int:D) { $signal.value }
    multi method signal(Int:D $number --> Int:D) { $number }
    multi method signal(Str:D $name) { Signal.enums{$name} // Signal.enums{"SIG$name"} // Int }
}

enum Signal (SIGHUP => 1, SIGINT => 2, SIGQUIT => 3, SIGILL => 4, SIGTRAP => 5, SIGABRT => 6, SIGBUS => 7,
    SIGFPE => 8, SIGKILL => 9, SIGUSR1 => 10, SIGSEGV => 11, SIGUSR2 => 12, SIGPIPE => 13, SIGALRM => 14,
    SIGTERM => 15, SIGSTKFLT => 16, SIGCHLD => 17, SIGCONT => 18, SIGSTOP => 19, SIGTSTP => 20, SIGTTIN => 21,
    SIGTTOU => 22, SIGURG => 23, SIGXCPU => 24, SIGXFSZ => 25, SIGVTALRM => 26, SIGPROF => 27, SIGWINCH => 28,
    SIGIO => 29, SIGPWR => 30, SIGSYS => 31);

class Distro does Systemic {
    # A field of /etc/os-release.
    method !fact(Str:D $name --> Str:D) {
        my $file = IO::Path.new('/etc/os-release');
        for $file.e ?? $file.slurp.lines !! () -> $line {
            return $line.substr($name.chars + 1).split('"').join if $line.starts-with("$name=");
        }
        'unknown'
    }
    method name(--> Str:D) { self!fact('ID') }
    method auth(--> Str:D) { self!fact('HOME_URL') }
    method desc(--> Str:D) { self!fact('PRETTY_NAME') }
    method release(--> Str:D) { self!fact('VERSION_ID') }
    method version(--> Version:D) { Version.new(self.release) }
    method is-win(--> False) { }
    method path-sep(--> ':') { }
    method cur-sep(--> ',') { }
}

class VM does Systemic {
    method name(--> 'kiln') { }
    method auth(--> 'The Kiln authors') { }
    method desc(--> 'A register machine with a JIT compiler') { }
    method version(--> Version:D) { Version.new(kiln-version) }
    method osname(--> Str:D) { Kernel.name }
    method config(--> Map:D) { Map.new((osname => self.osname, dll => 'lib%s.so', exe => '')) }
    method precomp-ext(--> Nil) { }
    method precomp-target(--> Nil) { }
    method prefix(--> Str:D) { $*EXECUTABLE.parent(2).Str }
    method request-garbage-collection(--> Nil) {
        collect-garbage;
        run-finalizers;
    }

    method platform-library-name(IO::Path:D $library, Version :$version --> IO::Path:D) {
        $library.sibling("lib{$library.basename}.so{".$version" if $version.DEFINITE}")
    }
}

class Compiler does Systemic {
    method name(--> 'kiln') { }
    method auth(--> 'The Kiln authors') { }
    method backend(--> 'kiln') { }
    method version(--> Version:D) { Version.new(kiln-version) }
    method id(--> Str:D) { 'kiln-' ~ kiln-version }
    method release(--> Str:D) { kiln-version }
    method codename(--> '') { }
}

class Raku does Systemic {
    method name(--> 'Raku') { }
    method auth(--> 'Yet Another Society') { }
    method version(--> Version:D) { Version.new('6.d') }
    method compiler(--> Compiler:D) { Compiler.new }
    method VMnames(--> List:D) { ('kiln',) }
    method DISTROnames(--> List:D) { (Distro.name,) }
    method KERNELnames(--> List:D) { (Kernel.name,) }
}

constant Perl = Raku;
