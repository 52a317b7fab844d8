# hyper and race: map and grep on batches of items, several batches at a time.

augment role Iterable {
    multi method hyper(Iterable:D: :$batch, :$degree --> HyperSeq:D) {
        HyperSeq.new(self.iterator, hyper-configuration('hyper', $batch, $degree))
    }
    multi method race(Iterable:D: :$batch, :$degree --> RaceSeq:D) {
        RaceSeq.new(self.iterator, hyper-configuration('race', $batch, $degree))
    }
}

class HyperConfiguration {
    has Int $.batch;
    has Int $.degree;
}

my sub hyper-configuration(Str:D $method, $batch, $degree --> HyperConfiguration:D) {
    my %settings = batch => ($batch // 64).Int, degree => ($degree // $*KERNEL.cpu-cores).Int;
    X::Invalid::Value.new(:$method, name => .key, value => .value).throw if .value <= 0 for %settings.sort;
    HyperConfiguration.new(|%settings)
}

# A source, and the stages that each batch from it goes through. A stage turns one Seq into another.
my role ParallelSequence does Iterable does Sequence {
    has HyperConfiguration $.configuration;
    has Seq $!source is built;
    has List $!stages is built;
    has List $!cached;

    method new(Iterator:D $source, HyperConfiguration:D $configuration, List:D $stages = ()) {
        self.bless(source => Seq.new($source), :$configuration, :$stages)
    }
    method iterator() {
        return $!cached.iterator if $!cached.defined;
        my $source := $!source.iterator;
        $!stages ?? run-in-parallel($source, $!configuration, $!stages).iterator !! $source
    }
    method cache() { ($!cached //= List.from-iterator(self.iterator))<> }
    method list() { $!cached.defined ?? $!cached<> !! List.from-iterator(self.iterator) }
    method elems(--> Int:D) { self.cache.elems }
    method Bool(--> Bool:D) { self.DEFINITE && ?self.cache }
    method serial(--> Seq:D) { self.Seq }
    method is-lazy(--> False) { }
    method sink(--> Nil) { self.iterator.sink-all if self.DEFINITE && !$!cached.defined }

    method map(Mu $block, *%options) {
        return self!serially(*.map($block, |%options)) if %options || !works-item-by-item($block);
        self!staged(*.map($block))
    }
    method grep(Mu $test, *%options) {
        return self!serially(*.grep($test, |%options)) if %options || $test ~~ Bool || $test ~~ Code && !works-item-by-item($test);
        self!staged(*.grep($test))
    }
    method invert() { self!serially(*.invert) }

    method !staged(&stage) {
        return self.new($!cached.iterator, $!configuration, (&stage,)) if $!cached.defined;
        self.new($!source.iterator, $!configuration, (|$!stages, &stage))
    }
    method !serially(&stage) { self.new(stage(self.Seq).iterator, $!configuration) }
}
class HyperSeq does ParallelSequence { }
class RaceSeq does ParallelSequence { }

# The results keep the order of the source, which `race` also allows.
my sub run-in-parallel(Iterator:D $source, HyperConfiguration:D $configuration, List:D $stages --> Seq:D) {
    my $batches := Seq.new($source).batch($configuration.batch).iterator;
    my @running;
    my $stopped = False;
    Seq.from-loop: {
        while !$stopped && @running < $configuration.degree {
            my \batch = $batches.pull-one;
            $stopped = batch =:= IterationEnd;
            @running.push(start run-stages(batch, $stages)) unless $stopped;
        }
        last unless @running;
        my ($results, $finished) = @running.shift.result<>;
        unless $finished {
            $stopped = True;
            @running = ();
        }
        $results.Slip
    }, { True }
}

# The results of one batch, and whether it was read to its end rather than left with `last`.
my sub run-stages(List:D $batch, List:D $stages --> List:D) {
    my $finished = False;
    my $items = noting-end($batch, { $finished = True });
    $items = .($items) for $stages<>;
    $items.eager, $finished
}
