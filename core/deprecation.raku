# Noting where deprecated routines are called, and reporting that when the program ends.

class Deprecation {
    has Str $.routine;
    has Str $.alternative;
    has Array %.lines;    # by file

    my %seen;
    my $lock = Lock.new;

    method record(Str:D $routine, Str:D $alternative, Str:D $file, Int:D $line --> Nil) {
        $lock.protect: {
            my $lines = (%seen{$routine} //= self.new(:$routine, :$alternative)).lines{$file} //= [];
            $lines.push($line) unless $line == $lines.any;
        }
    }

    # Describes the calls since the last report.
    multi method report(Deprecation:U:) {
        my @uses = $lock.protect: { my @taken = %seen.values; %seen = (); @taken }
        return Nil unless @uses;
        my $heading = "Saw {+@uses} occurrence{'s' if @uses > 1} of deprecated code.";
        ($heading, '=' x 80, |@uses.map({ .report ~ "\n" ~ '-' x 80 })).join("\n")
    }
    multi method report(Deprecation:D: --> Str:D) {
        my @places = %!lines.map: { "  {.key}, line{'s' if .value > 1} {.value.sort.join(',')}" }
        ("$!routine seen at:", |@places, "Please use $!alternative instead.").join("\n")
    }
}

my sub deprecate(Routine:D $routine, $instead --> Nil) {
    my $alternative = $instead ~~ Bool ?? 'something else' !! $instead.Str;
    my $description = "{$routine ~~ Sub ?? 'Sub' !! 'Method'} {$routine.name} (from {$routine.package.^name})";
    $routine.wrap: -> | {
        with Backtrace.new.first(!*.is-setting) { Deprecation.record($description, $alternative, .file, .line) }
        callsame
    }
    END { .note with Deprecation.report }
}
