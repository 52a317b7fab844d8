# Ordering text as a dictionary does.

# Each level is 1 to compare it, -1 to reverse it, or 0 to skip it.
class Collation {
    has Int $.primary = 1;
    has Int $.secondary = 1;
    has Int $.tertiary = 1;
    has Int $.quaternary = 1;

    method Country(--> 'International') { }
    method Language(--> 'None') { }

    # Two bits for each level: forwards, and reversed.
    method collation-level(Collation:D: --> Int:D) {
        ($!primary, $!secondary, $!tertiary, $!quaternary).kv.map(-> $i, $level { ($level % 3) +< (2 * $i) }).sum
    }

    method set(Collation:D: Int:D :$primary = $!primary, Int:D :$secondary = $!secondary,
               Int:D :$tertiary = $!tertiary, Int:D :$quaternary = $!quaternary --> Collation:D) {
        ($!primary, $!secondary, $!tertiary, $!quaternary) = ($primary, $secondary, $tertiary, $quaternary).map({ +$_ <=> 0 }).map(+*);
        self
    }

    multi method gist(Collation:D: --> Str:D) {
        "collation-level => $.collation-level, Country => $.Country, Language => $.Language, primary => $!primary, "
            ~ "secondary => $!secondary, tertiary => $!tertiary, quaternary => $!quaternary"
    }
}

sub dynamic:<$*COLLATION>() { Collation.new }

multi sub infix:<unicmp>(Cool:D $a, Cool:D $b --> Order:D) { unicode-collate $a.Str, $b.Str, 1, 1, 1, 1 }
multi sub infix:<unicmp>(Pair:D $a, Pair:D $b --> Order:D) { $a.key unicmp $b.key || $a.value unicmp $b.value }

multi sub infix:<coll>(Cool:D $a, Cool:D $b --> Order:D) {
    my $rules = $*COLLATION;
    unicode-collate $a.Str, $b.Str, $rules.primary, $rules.secondary, $rules.tertiary, $rules.quaternary
}
multi sub infix:<coll>(Pair:D $a, Pair:D $b --> Order:D) { $a.key coll $b.key || $a.value coll $b.value }

augment class Any {
    method collate(--> Seq:D) { self.sort(&infix:<coll>) }
}
