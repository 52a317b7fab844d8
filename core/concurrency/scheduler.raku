# Deciding when, and on which thread, code runs.

sub dynamic:<$*SCHEDULER>() { ThreadPoolScheduler.new }

class Cancellation {
    has Bool $.cancelled = False;
    method cancel(Cancellation:D: --> Nil) { $!cancelled = True }
}

class X::Scheduler::CueInNaNSeconds is Exception {
    method message(--> 'Cannot pass NaN as a number of seconds to Scheduler.cue') { }
}

role Scheduler {
    has &.uncaught_handler is rw;

    method handle_uncaught(Exception:D $exception --> Nil) {
        if self.DEFINITE && &!uncaught_handler {
            &!uncaught_handler($exception);
            return;
        }
        note "Unhandled exception in code scheduled on thread {current-thread-id}\n{$exception.gist}";
        exit 1;
    }
}

# How many seconds `cue` is to wait first.
my sub cue-delay($at, $in, $every, $times, &stop --> Num:D) {
    die 'Cannot specify :at and :in at the same time' if $at.DEFINITE && $in.DEFINITE;
    die 'Cannot specify :every, :times and :stop at the same time' if $every.DEFINITE && $times > 1 && &stop;
    my $delay = $at.DEFINITE ?? $at.Num - now.Num !! ($in // 0).Num;
    X::Scheduler::CueInNaNSeconds.new.throw if $delay.isNaN || ($every // 0).Num.isNaN;
    $delay max 0e0
}

my sub run-cued(Scheduler $scheduler, &code, &catch --> Nil) {
    code;
    CATCH { default { &catch ?? catch($_) !! $scheduler.handle_uncaught($_) } }
}

class CurrentThreadScheduler does Scheduler {
    method handle_uncaught(Exception:D $exception --> Nil) {
        self.DEFINITE && self.uncaught_handler ?? self.uncaught_handler.($exception) !! $exception.rethrow
    }
    method cue(&code, :$at, :$in, :$every, :$times = 1, :&stop, :&catch) {
        my $delay = cue-delay $at, $in, $every, $times, &stop;
        die "Cannot specify :every in {self.^name}" if $every;
        if $delay < Inf {
            sleep $delay if $delay;
            run-cued self, &code, &catch for ^$times;
        }
        Cancellation.new
    }
    method loads(--> 0) { }
}

# The pool grows whenever its work stops moving. A worker that awaits keeps its thread; once many do,
# new tasks run on stacks of their own, which they can park.
class ThreadPoolScheduler does Scheduler {
    has Int $.initial_threads = 0;
    has $.max_threads = 512;    # not counting those that await
    has Lock $!lock = Lock.new;
    has $!work-added = $!lock.condition;
    has $!watch-needed = $!lock.condition;
    has @!queue;
    has @!timers;    # pairs of a time and code, the earliest first
    has Int $!cores = processor-count;
    has Int $!workers = 0;
    has Int $!idle = 0;
    has Int $!blocked = 0;
    has Int $!most-blocked = 32;
    has Int $!taken = 0;
    has Bool $!watching = False;
    has Bool $!watcher-dozes = False;

    submethod TWEAK() {
        $!max_threads = Inf if $!max_threads ~~ Whatever || $!max_threads == -1;
        die "Initial thread pool threads ($!initial_threads) must be less than or equal to maximum threads ($!max_threads)"
            if $!initial_threads > $!max_threads;
    }

    method loads(--> Int:D) { $!lock.protect: { @!queue.elems } }

    method cue(&code, :$at, :$in, :$every, :$times = 1, :&stop, :&catch) {
        return self!enqueue(&catch ?? { run-cued self, &code, &catch } !! &code) unless ($at // $in // $every).DEFINITE || $times > 1;
        my $delay = cue-delay $at, $in, $every, $times, &stop;
        my $cancellation = Cancellation.new;
        my &run = { run-cued self, &code, &catch unless $cancellation.cancelled }
        if $delay == Inf { }
        elsif $every.DEFINITE && $every.abs < Inf { self!repeat(&run, clock() + $delay, self!interval($every), $times > 1 ?? $times !! Inf, &stop, $cancellation) }
        else { self!at(clock() + $delay, { self!enqueue(&run) for ^($every.DEFINITE ?? 1 !! $times) }) }
        $cancellation
    }
    method !interval(Real:D $seconds --> Num:D) {
        warn "Minimum timer resolution is 1ms; using that instead of {$seconds * 1000}ms" if $seconds < 0.001;
        $seconds.Num max 1e-3
    }
    method !repeat(&run, Num:D $due, Num:D $interval, $left, &stop, Cancellation:D $cancellation --> Nil) {
        self!at: $due, {
            self!enqueue: {
                $cancellation.cancel if &stop && stop;
                self!repeat(&run, $due + $interval, $interval, $left - 1, &stop, $cancellation) if $left > 1 && !$cancellation.cancelled;
                run;
            }
        }
    }

    method !at(Num:D $due, &action --> Nil) {
        $!lock.protect: {
            my ($low, $high) = 0, +@!timers;
            while $low < $high {
                my $middle = ($low + $high) div 2;
                @!timers[$middle].key <= $due ?? ($low = $middle + 1) !! ($high = $middle);
            }
            @!timers.splice($low, 0, [$due => &action]);
            self!rouse-watcher;
        }
    }

    method !enqueue(&code --> Nil) {
        $!lock.protect: {
            @!queue.push: &code;
            $!work-added.signal if $!idle;
            self!staff if @!queue > $!idle;
        }
    }
    method !staff(--> Nil) {
        self!hire if $!workers - $!blocked < $!cores;
        self!rouse-watcher if $!watcher-dozes || !$!watching;
    }
    method !hire(--> Nil) {
        return if $!workers - $!blocked >= $!max_threads;
        $!workers++ if try Thread.start({ self!work }, :app_lifetime, name => 'GeneralWorker');
    }
    method !work(--> Nil) {
        my $*POOL = self;
        while self!next-task -> &task {
            $!blocked < $!most-blocked ?? run-cued(self, &task, Callable) !! run-parkable({ run-cued self, &task, Callable })
        }
    }

    # Nil tells a surplus worker that has long been idle to retire.
    method !next-task() {
        $!lock.protect: {
            until @!queue {
                my $since = clock;
                $!idle++;
                $!workers > $!cores ?? $!work-added.wait-at-most(1) !! $!work-added.wait;
                $!idle--;
                last if !@!queue && $!workers > $!cores && clock() - $since >= 1;
            }
            @!queue ?? $!taken++ !! $!workers--;
            @!queue ?? @!queue.shift !! Nil
        }
    }

    # Runs code that waits, on one of this pool's threads.
    method while-blocked(&wait --> Nil) {
        $!lock.protect: {
            $!blocked++;
            self!staff if @!queue > $!idle;
        }
        wait;
        $!lock.protect: { $!blocked-- }
    }

    method !rouse-watcher(--> Nil) {
        $!watcher-dozes = False;
        $!watching ?? $!watch-needed.signal !! Thread.start({ self!watch }, :app_lifetime, name => 'Supervisor');
        $!watching = True;
    }
    method !watch(--> Nil) {
        my ($taken, $checked) = -1, clock;
        $!lock.lock;
        loop {
            @!timers.shift.value.() while @!timers && @!timers[0].key <= clock;
            if clock() - $checked >= 0.01 {
                self!hire if @!queue > $!idle && $!taken == $taken;
                ($taken, $checked) = $!taken, clock;
            }
            $!watcher-dozes = !@!queue;
            $!watch-needed.wait-at-most(min @!queue ?? 0.01 !! Inf, @!timers ?? @!timers[0].key - clock() !! Inf);
        }
    }
}

my sub clock(--> Num:D) { steady-nanoseconds() / 1e9 }

# Waits on a condition variable, whose lock is held, and lets the thread pool make up for it.
my sub block-until(Lock::ConditionVariable:D $condition, &satisfied --> Nil) {
    return if satisfied;
    with dynamic-variable('$*POOL') { .while-blocked({ $condition.wait(&satisfied) }) }
    else { $condition.wait(&satisfied) }
}

# Parks the running task. `arrange` is given the code that lets it go on.
my sub park-until(&arrange --> Nil) {
    my $pool = $*POOL;
    park -> Mu $task { arrange { $pool.cue({ resume-parked $task }) } }
}
