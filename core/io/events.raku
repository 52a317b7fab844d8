# Supplies of signals and of changes to files.

# Runs code that blocks between its emits, and then ends the supply by how that went.
my sub deliver-from-thread($out, &produce --> Nil) {
    Thread.start: :app_lifetime, {
        try produce;
        $! ?? $out.quit($!) !! $out.done;
    }
}

# A signal is caught for as long as something taps it.
my class SignalRouter {
    has Lock $!lock = Lock.new;
    has Supplier $!caught;
    has %!taps;

    method route(Signal:D $signal, Tap:D $out --> Nil) {
        $!lock.protect: {
            self!start without $!caught;
            die "Cannot catch $signal" unless catch-signal $signal.value, True;
            %!taps{$signal.value}++;
        }
        $out.on-close: { $!lock.protect: { catch-signal $signal.value, False unless --%!taps{$signal.value} } }
        $!caught.Supply!Supply::feed($out, { $out.emit($signal) if $_ == $signal.value });
    }
    method !start(--> Nil) {
        $!caught = Supplier.new;
        my $stream = signal-stream;
        deliver-from-thread $!caught, { while read-available $stream -> $numbers { $!caught.emit($_) for $numbers.list } }
    }
}
my constant SIGNAL-ROUTER = SignalRouter.new;

multi sub signal(*@signals, :$scheduler = $*SCHEDULER --> Supply:D) {
    die "Found invalid signals: {.join(', ')}" if $_ given @signals.grep({ $_ !~~ Signal:D }).List;
    Supply.from-source(:live, -> $out { SIGNAL-ROUTER.route($_, $out) for @signals.unique }).schedule-on($scheduler)
}

enum FileChangeEvent (FileChanged => 1, FileRenamed => 2);

class IO::Notification::Change {
    has Str $.path;
    has FileChangeEvent $.event;

    multi method IO(IO::Notification::Change:D: --> IO::Path:D) { $!path.IO }
    multi method gist(IO::Notification::Change:D: --> Str:D) { "$!path: $!event" }
}

class IO::Notification {
    method watch-path(IO() $path --> Supply:D) {
        Supply.from-source: -> $out {
            my $watch = watch-stream $path.absolute;
            $watch ~~ Str ?? $out.quit("Failed to watch {$path.absolute}: $watch") !! self!report($watch, $path, $out);
        }
    }
    method !report(Mu $watch, IO::Path:D $watched, Tap:D $out --> Nil) {
        my $guard = Lock.new;
        $out.on-close({ $guard.protect({ end-watch $watch }) });
        deliver-from-thread $out, {
            LEAVE $guard.protect({ close-stream $watch });
            WAIT: loop {
                for await-changes $watch -> $change {
                    last WAIT without $change;
                    my $path = ($change.key ?? $watched.add($change.key) !! $watched).Str;
                    $out.emit(IO::Notification::Change.new(:$path, event => $change.value ?? FileRenamed !! FileChanged));
                }
            }
        }
    }
}

augment class IO::Path {
    method watch(IO::Path:D: --> Supply:D) { IO::Notification.watch-path(self) }
}
