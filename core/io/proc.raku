# Running other programs.

class Proc {
    has $.in;
    has $.out;
    has $.err;
    has $.os-error;
    has Int $.pid;
    has @!command;
    has Int $!status;
    has @!requests;
    has @!outputs;
    has %!options;

    # Each stream is True for a pipe, False for none, a handle, or '-' for this program's own.
    submethod BUILD(:$in = '-', :$out = '-', :$err = '-', :$merge, :@command, :$exitcode, :$signal, :$!pid,
                    :$bin, :$chomp = True, :$enc, :$nl = "\n") {
        X::IO::BinaryAndEncoding.new.throw if $bin && $enc.DEFINITE;
        @!command  = @command;
        @!requests = self!request($in), $merge && $out ~~ Str ?? True !! self!request($out), $merge ?? 'merge' !! self!request($err);
        %!options  = :$bin, :$chomp, encoding => $enc, nl-out => $nl, nl-in => $nl eq "\n" ?? ["\n", "\r\n"] !! $nl;
        $!status   = ($exitcode // 0) * 256 + ($signal // 0) if ($exitcode // $signal).DEFINITE;
    }
    method !request($stream) {
        return $stream ~~ Str ?? Any !! ?$stream unless $stream ~~ IO::Handle:D;
        $stream!IO::Handle::require-open('run');
        $stream!IO::Handle::stream
    }

    method spawn(Proc:D: *@command, :$cwd = $*CWD, :$env, :$arg0 --> Bool:D) {
        die 'Must specify a command to run' unless @command;
        @!command = @command;
        self!start(@command[0].Str, [$arg0 // @command[0], |@command.skip], $cwd, $env)
    }
    method shell(Proc:D: Cool:D $command, :$cwd = $*CWD, :$env --> Bool:D) {
        @!command = $command;
        self!start('/bin/sh', ['/bin/sh', '-c', $command], $cwd, $env)
    }

    method !start(Str:D $program, @arguments, $cwd, $env --> Bool:D) {
        my $outcome = spawn-child $program, @arguments, environment-list($env // %*ENV), $cwd.IO.absolute, |@!requests;
        my ($started, $in, $out, $err) = @$outcome;
        $!status  = $started ~~ Str ?? -256 !! Int;
        $started ~~ Str ?? ($!os-error = $started) !! ($!pid = $started);
        @!outputs = ($out, $err).grep({ .DEFINITE });
        $!in  = self!pipe($in, True);
        $!out = self!pipe($out, False);
        $!err = self!pipe($err, False);
        self!wait unless self!has-open-pipes;
        $!pid.DEFINITE
    }
    method !pipe(Mu $stream, Bool:D $is-input) {
        return IO::Pipe unless $stream.DEFINITE;
        IO::Pipe.new(proc => self, :$is-input, stream => $!pid ?? $stream !! open-stream('/dev/null', :read, :write), |%!options)
    }
    method !has-open-pipes(--> Bool:D) { so ($!in, $!out, $!err).first({ .DEFINITE && .opened }) }

    # The child's output is kept, so that it can still be read.
    method !wait(--> Int:D) {
        $!status // do {
            return 256 unless $!pid;
            drain-stream $_ for @!outputs;
            $!status = await-child $!pid
        }
    }
    method !pipe-closed(--> Nil) {
        return if self!has-open-pipes;
        self!wait;
        close-stream $_ for @!outputs;
    }

    method command(Proc:D: --> List:D) { @!command.List }
    method pid(Proc:D:) { $!pid // Nil }
    method exitcode(Proc:D: --> Int:D) { self!wait div 256 }
    method signal(Proc:D: --> Int:D) { self!wait % 256 }
    multi method Numeric(Proc:D: --> Int:D) { self.exitcode }
    multi method Bool(Proc:D: --> Bool:D) { self!wait == 0 }
    multi method Capture(Proc:D: --> Capture:D) {
        \(:command(self.command), :exitcode(self.exitcode), :signal(self.signal), :pid(self.pid))
    }
    multi method raku(Proc:D: --> Str:D) { "Proc.new(command => {self.command.raku}, exitcode => {self.exitcode}, signal => {self.signal})" }
    method sink(--> Nil) {
        return if !self.DEFINITE || !$!status.DEFINITE && self!has-open-pipes;
        X::Proc::Unsuccessful.new(proc => self).throw unless self;
    }
}

class IO::Pipe is IO::Handle {
    has Proc $.proc;
    has Bool $!is-input is built;

    method path(IO::Pipe:D: --> IO::Path:U) { IO::Path }
    multi method Str(IO::Pipe:D: --> '') { }
    method close(IO::Pipe:D: --> Proc:D) {
        close-stream self!IO::Handle::stream if $!is-input;
        self!IO::Handle::release;
        $!proc!Proc::pipe-closed;
        $!proc
    }
    method slurp(IO::Pipe:D: :$close, :$bin) {
        my $content := self.IO::Handle::slurp(:$bin);
        my $ = self.close if $close;
        $content
    }
}

my sub environment-list($variables --> List:D) { $variables.hash.map({ .key ~ '=' ~ (.value // '') }).List }

sub run(*@command, :$cwd = $*CWD, :$env, :$arg0, *%options --> Proc:D) {
    my $proc = Proc.new(|%options);
    $proc.spawn(@command, :$cwd, :$env, :$arg0);
    $proc
}

sub shell(Cool:D $command, :$cwd = $*CWD, :$env, *%options --> Proc:D) {
    my $proc = Proc.new(|%options);
    $proc.shell($command, :$cwd, :$env);
    $proc
}

my sub shell-output(Cool:D $command --> Str:D) { shell($command, :out).out.slurp(:close) }
