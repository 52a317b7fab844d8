# Locks, condition variables and semaphores.

class Lock {
    has Mu $!mutex = make-mutex;

    method condition(Lock:D: --> Lock::ConditionVariable:D) { Lock::ConditionVariable.bless(lock => self) }
}

class Lock::Soft is Lock { }

class Lock::ConditionVariable {
    has Mu $!condition = make-condition;
    has $!lock is built;

    method new(|) { X::Lock::ConditionVariable::New.new.throw }
    multi method wait(--> Nil) { self!sleep($!lock) }
    multi method wait(&satisfied --> Nil) { self!sleep($!lock) until satisfied }
    method wait-at-most(Real:D $seconds --> Nil) { self!sleep($!lock, $seconds) }
}

class X::Lock::ConditionVariable::New is Exception {
    method message(--> "Cannot directly create a ConditionVariable; use the 'condition' method on a lock") { }
}

class Semaphore {
    has Int $!permits is built;
    has Lock $!lock = Lock.new;
    has $!released = $!lock.condition;

    method new(Int:D $permits) { self.bless(:$permits) }
    method acquire(Semaphore:D: --> Nil) {
        $!lock.protect: {
            $!released.wait({ $!permits > 0 });
            $!permits--;
        }
    }
    method try_acquire(Semaphore:D: --> Bool:D) { $!lock.protect: { $!permits > 0 && $!permits-- > 0 } }
    method release(Semaphore:D: --> Nil) {
        $!lock.protect: {
            $!permits++;
            $!released.signal;
        }
    }
}
