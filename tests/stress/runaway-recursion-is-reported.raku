# Endless recursion that nothing catches ends the program with a message, after its earlier output.
my $child = run $*EXECUTABLE, '-e', 'say "before"; sub f($n) { 1 + f($n) }; f(1)', :out, :err;
print $child.out.slurp(:close);
say $child.err.slurp(:close).lines.head;
say $child.exitcode;
