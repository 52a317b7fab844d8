# Runs the examples of Raku/doc under Kiln and Rakudo, and compares what they print.
#
# An example counts if Rakudo runs it without error and prints the same thing twice. Rakudo's
# answers are kept in a cache folder. Examples open files and sockets, so each runs in a bubblewrap
# sandbox with no network, where nothing but an empty /tmp can be written.
use lib $?FILE.IO.parent.add('lib').Str;
use Harness;

constant @sandbox = <bwrap --ro-bind / / --dev /dev --proc /proc --tmpfs /tmp --chdir /tmp --unshare-all --die-with-parent>;

sub indent-of(Str:D $line --> Int:D) { $line.chars - $line.trim-leading.chars }

# The text of `:name<...>` in a block's settings, in any of its brackets; or Nil.
sub setting(Str:D $settings, Str:D $name) {
    my $open = ($settings.index(":$name") // return Nil) + $name.chars + 1;
    my $opener = $settings.substr($open, 1);
    my $closer = %('<' => '>', '«' => '»', '[' => ']', '(' => ')'){$opener} // return '';
    my $depth = 0;
    for $open ..^ $settings.chars -> $at {
        $depth += ($settings.substr($at, 1) eq $opener) - ($settings.substr($at, 1) eq $closer);
        return $settings.substr($open + 1, $at - $open - 1) if $depth == 0;
    }
    Nil
}

# Pairs of a line number and the Raku code that starts there.
sub examples-in(IO::Path:D $page --> Seq:D) {
    my @lines = $page.lines;
    my $at = 0;
    my sub lines-until(&ends --> List:D) { (gather take @lines[$at++] while $at < @lines && !ends(@lines[$at])).eager }
    gather while $at < @lines {
        my $start = $at + 1;
        my $line = @lines[$at].trim;
        my ($settings, @code) = '';
        if $line.starts-with('=begin code' | '=for code') {
            $at++;
            $settings = ($line, |lines-until(!*.trim-leading.starts-with('= '))).join(' ');
            @code = $line.starts-with('=for') ?? lines-until(!*.trim) !! lines-until(*.trim.starts-with('=end code'));
        }
        elsif $line.starts-with('=begin') && !$line.starts-with('=begin pod' | '=begin item') {
            lines-until *.trim.starts-with("=end {$line.words[1]}");
        }
        elsif $line && indent-of(@lines[$at]) > 0 && !$line.starts-with('=') {
            @code = lines-until { .trim && (indent-of($_) == 0 || .trim.starts-with('=begin' | '=for' | '=end')) }
        }
        else {
            $at++;
            lines-until { !.trim || .trim.starts-with('=') } if $line;
        }
        next if !@code || setting($settings, 'skip-test').defined || (setting($settings, 'lang') // 'raku') ne 'raku';
        my $margin = @code.grep(*.trim).map(&indent-of).min;
        take $start => (setting($settings, 'preamble') // '') ~ ";\n" ~ @code.map({ .chars > $margin ?? .substr($margin) !! '' }).join("\n") ~ "\n";
    }
}

sub output-of(Str:D $engine, IO::Path:D $program) {
    my ($status, $output) = capture-run |@sandbox, '--ro-bind', $program, '/tmp/example.raku', $engine, 'example.raku', :10seconds;
    $status == 0 ?? $output !! Nil
}

#| Runs one example, and prints whether it does not count, agrees or differs
multi MAIN(Str:D $file, Bool:D :$one!, Str:D :$rakudo! --> Nil) {
    my $program = $file.IO;
    my ($expected, $skipped) = $program.extension('out'), $program.extension('skip');
    unless $expected.e || $skipped.e {
        my $first = output-of $rakudo, $program;
        my $steady = $first.defined && (!$first || $first eqv output-of $rakudo, $program);
        $steady ?? $expected.spurt($first, :enc<utf8-c8>) !! $skipped.spurt('');
    }
    my $verdict = $skipped.e ?? 'skipped' !! output-of($*EXECUTABLE.absolute, $program) eqv $expected.slurp(:enc<utf8-c8>) ?? 'agrees' !! 'differs';
    say "$verdict $file";
}

#| Runs the examples of the pages under the given paths, such as Language or Type/Str
multi MAIN(
    *@pages,
    Str:D  :$checkout!,                      #= a checkout of Raku/doc
    Str:D  :$cache = "$checkout/../doc-examples",    #= where to keep the examples and Rakudo's answers
    Str:D  :$rakudo = 'raku',                #= the command that runs Rakudo
    Int:D  :$jobs = $*KERNEL.cpu-cores,
    --> Nil
) {
    my $root = $checkout.IO.add('doc');
    my $folder = $cache.IO.mkdir.resolve;
    my @programs = gather for files-under($root, 'rakudoc') -> $page {
        my $name = $page.extension('').relative($root);
        next unless $name.starts-with(any @pages || <Language Type>);
        for examples-in($page) -> (:key($line), :value($code)) {
            my $program = $folder.add($name.split('/').join('.') ~ "-$line.raku");
            unless $program.e && $program.slurp eq $code {
                $program.spurt($code);
                $program.extension($_).unlink for <out skip>;
            }
            take $program;
        }
    }

    my (%counted, %agreed);
    my $done = 0;
    for run-jobs [$*EXECUTABLE.absolute, $*PROGRAM.absolute, '--one', "--rakudo=$rakudo"], @programs, :at-once($jobs) -> $line {
        my ($verdict, $file) = $line.split(' ', 2);
        my $section = $file.IO.basename.split('.').head;
        %counted{$section}++ unless $verdict eq 'skipped';
        %agreed{$section}++ if $verdict eq 'agrees';
        say "DIFFERS $file" if $verdict eq 'differs';
        show-progress ++$done, +@programs, "{%agreed.values.sum} of {%counted.values.sum} agree";
    }
    for %counted.sort -> (:key($section), :value($count)) {
        printf "%s: %d of %d examples agree (%.1f%%)\n", $section, %agreed{$section} // 0, $count, 100 * (%agreed{$section} // 0) / $count;
    }
}
