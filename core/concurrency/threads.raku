# Threads, and the atomic operators.

class Thread {
    has &!code is built;
    has Str $.name = '<anon>';
    has Bool $.app_lifetime = False;
    has Int $.id = new-thread-id;
    has $!ended = Promise.new;
    has Bool $!started = False;

    method start(&code, *%options --> Thread:D) { self.new(:&code, |%options).run }
    method run(Thread:D: --> Thread:D) {
        die 'Invalid GC status observed; cannot run a thread twice' if $!started;
        $!started = True;
        AWAITED-THREADS.add(self) unless $!app_lifetime;
        start-thread $!id, {
            my $*THREAD = self;
            &!code();
            AWAITED-THREADS.remove(self) unless $!app_lifetime;
            $!ended.keep;
        }
        self
    }
    method finish(Thread:D: --> Thread:D) {
        $!ended.result if $!started;
        self
    }
    method join(Thread:D: --> Thread:D) { self.finish }
    method yield(--> Nil) { yield-thread }
    method is-initial-thread(--> Bool:D) { (self.DEFINITE ?? $!id !! current-thread-id) == 1 }
    multi method Numeric(Thread:D: --> Int:D) { $!id }
    multi method Str(Thread:D: --> Str:D) { "Thread<$!id>($!name)" }
    multi method gist(Thread:D: --> Str:D) { "{$!app_lifetime ?? 'Mortal' !! 'Immortal'} Thread #$!id" ~ (" ($!name)" if $!name ne '<anon>') }
}

sub dynamic:<$*THREAD>() { Thread.new(name => 'Initial thread', id => 1) }

# The threads that the program waits for before it ends.
my class ThreadRegistry {
    has Lock $!lock = Lock.new;
    has %!running;

    method add(Thread:D $thread --> Nil) {
        before-ending { self!finish-all }
        $!lock.protect: { %!running{$thread.id} = $thread }
    }
    method remove(Thread:D $thread --> Nil) { $!lock.protect: { %!running{$thread.id}:delete } }
    method !finish-all(--> Nil) { while $!lock.protect({ %!running.values.head }) -> $thread { $thread.finish } }
}
my constant AWAITED-THREADS = ThreadRegistry.new;

multi sub atomic-fetch-sub($target is rw, Int() $amount) { atomic-fetch-add $target, -$amount }
multi sub atomic-add-fetch($target is rw, Int() $amount) { atomic-fetch-add($target, $amount) + $amount }
multi sub atomic-sub-fetch($target is rw, Int() $amount) { atomic-add-fetch $target, -$amount }
multi sub atomic-fetch-inc($target is rw) { atomic-fetch-add $target, 1 }
multi sub atomic-fetch-dec($target is rw) { atomic-fetch-add $target, -1 }
multi sub atomic-inc-fetch($target is rw) { atomic-add-fetch $target, 1 }
multi sub atomic-dec-fetch($target is rw) { atomic-add-fetch $target, -1 }

multi sub prefix:<⚛>(Mu $target is rw) { atomic-fetch $target }
multi sub infix:<⚛=>(Mu $target is rw, Mu $value) { atomic-assign $target, $value }
multi sub infix:<⚛+=>($target is rw, $amount) { atomic-add-fetch $target, $amount }
multi sub infix:<⚛-=>($target is rw, $amount) { atomic-sub-fetch $target, $amount }
multi sub infix:<⚛−=>($target is rw, $amount) { atomic-sub-fetch $target, $amount }
multi sub prefix:<++⚛>($target is rw) { atomic-inc-fetch $target }
multi sub prefix:<--⚛>($target is rw) { atomic-dec-fetch $target }
multi sub postfix:<⚛++>($target is rw) { atomic-fetch-inc $target }
multi sub postfix:<⚛-->($target is rw) { atomic-fetch-dec $target }
