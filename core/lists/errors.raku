# The exceptions of lists, hashes, ranges and subscripts.

class X::Adverb is Exception {
    has $.what;
    has $.source;
    has @.unexpected;
    has @.nogo;
    method message(--> Str:D) {
        my @problems;
        @problems.push: "Unexpected adverb{'s' if @!unexpected > 1} {@!unexpected.map({ "'$_'" }).join(', ')}" if @!unexpected;
        @problems.push: "Unsupported combination of adverbs ({@!nogo.map({ "'$_'" }).join(', ')})" if @!nogo;
        "{@problems.join('; ')} passed to $!what on '$!source'."
    }
}
class X::Bind::Slice is Exception {
    has Mu $.type;
    method message(--> Str:D) { "Cannot bind to {$!type.^name} slice" }
}
class X::Bind::ZenSlice is X::Bind::Slice {
    method message(--> Str:D) { "Cannot bind to {self.type.^name} zen slice" }
}
class X::Immutable is Exception {
    has $.typename;
    has $.method;
    method message(--> Str:D) { "Cannot call '$!method' on an immutable '$!typename'" }
}
class X::Match::Bool is Exception {
    has $.type;
    method message(--> Str:D) { "Cannot use Bool as Matcher with '$!type'.  Did you mean to use \$_ inside a block?" }
}
class X::Cannot::Map is Exception {
    has $.what;
    has $.using;
    has $.suggestion;
    method message(--> Str:D) { "Cannot map a $!what using $!using{"\n$_" with $!suggestion}" }
}
class X::Pairup::OddNumber is Exception {
    method message(--> Str:D) { 'Odd number of elements found for .pairup()' }
}
class X::TypeCheck::Splice is X::TypeCheck {
    has $.action;
    method operation(--> Str:D) { $!action }
}
class X::Invalid::Value is Exception {
    has $.method;
    has $.name;
    has $.value;
    method message(--> Str:D) { "Invalid value '$!value' for :$!name on method $!method" }
}
class X::Invalid::ComputedValue is Exception {
    has $.method;
    has $.name;
    has $.value;
    has $.reason;
    method message(--> Str:D) { "$!name on $!method computed to $!value, which cannot be used{" because $_" with $!reason}" }
}
class X::Range::InvalidArg is Exception {
    has Mu $.got;
    method message(--> Str:D) { "{$!got.^name} objects are not valid endpoints for Ranges" }
}
class X::Range::CannotIterate is Exception {
    has Mu $.min;
    method message(--> Str:D) { "Range cannot be iterated because its starting point '{$!min.^name}' does not have a '.succ' method" }
}
class X::Range::Incomparable is Exception {
    has Mu $.topic;
    has Mu $.endpoint;
    has $.what-endpoint;
    method message(--> Str:D) { "Value of type '{$!topic.^name}' cannot be compared with range $!what-endpoint of type '{$!endpoint.^name}'" }
}
class X::Range::Rand::InvalidEndpoints is Exception {
    has $.min;
    has $.max;
    method message(--> Str:D) { "Impossible to get a random number from the range $!min..$!max" }
}
class X::Sequence::Deduction is Exception {
    has $.from;
    method message(--> Str:D) { "Unable to deduce arithmetic or geometric sequence from: $!from\nDid you really mean '..'?" }
}
class X::HyperOp::NonDWIM is Exception {
    has &.operator;
    has $.left-elems;
    has $.right-elems;
    has $.recursing;
    method message(--> Str:D) {
        "Lists on either side of non-dwimmy hyperop of {&!operator.name} are not of the same length\n"
            ~ "left: $!left-elems elements, right: $!right-elems elements"
    }
}
class X::HyperOp::Infinite is Exception {
    has &.operator;
    has $.side;
    method message(--> Str:D) {
        ($!side eq 'both' ?? 'Lists on both sides' !! "List on $!side side") ~ " of hyperop of {&!operator.name} {$!side eq 'both' ?? 'are' !! 'is'} known to be infinite"
    }
}
class X::Subscript::Negative is Exception {
    has $.index;
    has Mu $.type;
    method message(--> Str:D) { "Calculated index ($!index) is negative, but {$!type.^name} allows only 0-based indexing" }
}
class X::Item is Exception {
    has Mu $.aggregate;
    has $.index;
    method message(--> Str:D) { "Cannot index {$!aggregate.^name} with $!index" }
}
