# Queues between threads.

class Channel does Awaitable {
    has Lock $!lock = Lock.new;
    has $!changed = $!lock.condition;
    has @!items is default(Nil);
    has Int $!receivers = 0;
    has Bool $!sealed = False;
    has Exception $!error;
    has Promise $.closed = Promise.new;
    has $!closed-vow = $!closed.vow;
    has @!parked;      # code that wakes a receiver which has no thread
    has @!watchers;    # code to call when there may be something new

    method send(Channel:D: Mu $item --> Nil) {
        $!lock.lock;
        my $sealed = $!sealed;
        @!items.push: $item unless $sealed;
        $!changed.signal if $!receivers;
        @!parked.shift.() if @!parked;
        $!lock.unlock;
        X::Channel::SendOnClosed.new(channel => self).throw if $sealed;
        self!notify if @!watchers;
    }
    method close(Channel:D: --> Nil) { self!seal(Exception) }
    method fail(Channel:D: $error --> Nil) { self!seal(as-exception $error) }
    method !seal(Exception $error --> Nil) {
        $!lock.protect: {
            $!error = $error unless $!sealed;
            $!sealed = True;
            $!changed.signal_all;
            @!parked.shift.() while @!parked;
        }
        self!report-if-drained;
        self!notify;
    }
    method !notify(--> Nil) { .() for $!lock.protect({ @!watchers.clone }).list }
    method !report-if-drained(--> Nil) {
        my $vow = $!lock.protect: { @!items ?? Nil !! cas($!closed-vow, decontainerize($!closed-vow), Any) }
        $!error ?? .break($!error) !! .keep(Nil) with $vow;
    }

    # The next item, or IterationEnd.
    method !take(Bool:D $waits) is raw {
        my $parks = $waits && !@!items && can-park;
        $!lock.lock;
        while $parks && !@!items && !$!sealed {
            $!lock.unlock;
            park-until -> &wake { wake unless $!lock.protect: { so !@!items && !$!sealed && @!parked.push(&wake) } }
            $!lock.lock;
        }
        if $waits && !@!items {
            $!receivers++;
            block-until $!changed, { @!items || $!sealed }
            $!receivers--;
        }
        my \item = @!items ?? decontainerize(@!items.shift) !! IterationEnd;
        $!lock.unlock;
        self!report-if-drained if $!sealed && !@!items;
        item
    }

    method receive(Channel:D:) {
        my \item = self!take(True);
        item =:= IterationEnd ?? ($!error // X::Channel::ReceiveOnClosed.new(channel => self)).rethrow !! item
    }
    method poll(Channel:D:) {
        my \item = self!take(False);
        item =:= IterationEnd ?? Nil !! item
    }
    method !pull() is raw {
        my \item = self!take(True);
        item =:= IterationEnd && $!error ?? $!error.rethrow !! item
    }

    multi method iterator(Channel:D:) { ChannelIterator.new(channel => self) }
    multi method list(Channel:D: --> List:D) { List.from-iterator(self.iterator) }
    multi method elems(Channel:D:) { Failure.new('Cannot determine number of elements on a Channel') }
    multi method Capture(Channel:D: --> Capture:D) { self.list.Capture }
    method Channel(Channel:D:) { self }

    # Each tap takes items on the thread pool, one at a time, in competition with other receivers.
    multi method Supply(Channel:D: --> Supply:D) {
        Supply.from-source: -> $out {
            my $scheduler = $*SCHEDULER;
            my $wakings = 0;
            my &drain = {
                loop {
                    my $seen = ⚛$wakings;
                    self!pass-on($out);
                    last if cas($wakings, $seen, 0) == $seen;
                }
            }
            my &wake = { $scheduler.cue(&drain) if $wakings⚛++ == 0 }
            $!lock.protect: { @!watchers.push: &wake }
            $out.on-close: { $!lock.protect: { @!watchers .= grep({ $_ !=== &wake }) } }
            wake;
        }
    }
    method !pass-on($out --> Nil) {
        until $out.closed {
            my $sealed = $!sealed;
            my \item = self!take(False);
            if item =:= IterationEnd {
                $!error ?? $out.quit($!error) !! $out.done if $sealed;
                last;
            }
            $out.emit(item);
        }
    }
}

my class ChannelIterator does Iterator {
    has Channel $.channel;
    method pull-one() is raw { $!channel!Channel::pull }
}

class X::Channel::SendOnClosed is Exception {
    has $.channel;
    method message(--> 'Cannot send a message on a closed channel') { }
}
class X::Channel::ReceiveOnClosed is Exception {
    has $.channel;
    method message(--> 'Cannot receive a message on a closed channel') { }
}
