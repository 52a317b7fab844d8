# Checks that operations which should take linear time do.
#
# Each shape in scaling-shapes.txt runs at sizes n and 8n. A clock picks out the suspects, and valgrind
# then counts their instructions, so that a busy machine cannot fail the check.

constant GROWTH = 8;
constant MOST-GROWTH = 12;
constant SECONDS-ALLOWED = 30;

# valgrind cannot read the compiler's debugging information.
sub stripped-executable(--> IO::Path:D) {
    state $copy = do {
        my $path = $*EXECUTABLE.sibling('kiln-stripped');
        run 'strip', '--strip-debug', '-o', $path, $*EXECUTABLE;
        $path
    }
}

class Shape {
    has Str $.name;
    has Str $.code;

    method !run(Str:D $driver, *@command --> Proc:D) {
        run 'timeout', SECONDS-ALLOWED, |@command, '-e', "sub work(\$n) \{ $!code; Nil }; $driver", :out, :err
    }

    # How many times longer the larger size takes; Inf if it never finishes.
    method growth-in-time(Int:D $size --> Real:D) {
        my $child = self!run: qq:to/END/, $*EXECUTABLE;
            sub seconds(\$n) \{ min (^2).map: \{ my \$start = now; work \$n; now - \$start } }
            put seconds({$size * GROWTH}) / max(seconds($size), 1e-6)
            END
        my $ratio = $child.out.slurp(:close).lines.tail;
        my $errors = $child.err.slurp(:close);
        note $errors if $child.exitcode;
        $child.exitcode ?? Inf !! +$ratio
    }

    method growth-in-instructions(Int:D $size --> Real:D) {
        my ($base, $small, $large) = (16, $size, $size * GROWTH).map: { self!instructions($_) }
        ($large - $base) / max($small - $base, $base / 100)
    }

    method !instructions(Int:D $size --> Int:D) {
        # The collector is off, since it would run for the larger size only.
        my $child = self!run: "work $size", <env GC_DONT_GC=1 valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null>,
            stripped-executable;
        $child.out.close;
        my $report = $child.err.slurp(:close);
        $report ~~ / 'I' \s+ 'refs:' \s+ (<[\d,]>+) / or die "valgrind did not count the instructions of $!name:\n$report";
        +$0.subst(',', '', :g)
    }
}

sub shapes(--> Seq:D) {
    $*PROGRAM.sibling('scaling-shapes.txt').lines.grep({ $_ && !.starts-with('#') }).map: {
        my ($name, $code) = .split(': ', 2);
        Shape.new(:$name, :$code)
    }
}

sub MAIN(
    *@names,               #= check only the shapes whose names contain one of these
    Int :$size = 8000,     #= the smaller size
    Bool :$exact = False,  #= count the instructions of every shape
) {
    my @shapes = shapes.grep: { !@names || .name.contains(any @names) }
    my @failed = @shapes.grep: -> $shape {
        my $growth = $shape.growth-in-time($size);
        $growth = $shape.growth-in-instructions($size) if $growth < Inf && ($exact || $growth > MOST-GROWTH);
        say "FAIL {$shape.name}: {$growth.fmt('%.1f')} times the work for {GROWTH} times the size" if $growth > MOST-GROWTH;
        $growth > MOST-GROWTH
    }
    say "{@shapes - @failed} of {+@shapes} shapes scale linearly";
    exit +?@failed;
}
