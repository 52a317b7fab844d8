# The exceptions that regexes raise.

my sub unterminated-regex(Exception:D $panic --> X::Comp::Group:D) { X::Comp::Group.new(:$panic) }

my sub malformed-regex-range(Str:D $closer --> X::Comp::Group:D) {
    my $panic = X::Comp::AdHoc.new(payload => "Unable to parse regex; couldn't find final '$closer'");
    X::Comp::Group.new(:$panic, sorrows => X::Syntax::Regex::MalformedRange.new)
}

class X::Syntax::Regex::Adverb does X::Syntax {
    has $.adverb;
    has $.construct;
    method message(--> Str:D) { "Adverb $!adverb not allowed on $!construct" }
}
class X::Syntax::Regex::Alias::LongName does X::Syntax {
    method message(--> Str:D) { 'Can only alias to a short name (without \'::\')' }
}
class X::Syntax::Regex::MalformedRange does X::Syntax {
    method message(--> Str:D) { 'Malformed Range. If attempting to use variables for end points, wrap the entire range in curly braces.' }
}
class X::Syntax::Regex::NonQuantifiable does X::Syntax {
    method message(--> Str:D) { 'Can only quantify a construct that produces a match' }
}
class X::Syntax::Regex::NullRegex does X::Syntax {
    method message(--> Str:D) { 'Null regex not allowed. Please use .comb if you wanted to produce a sequence of characters from a string.' }
}
class X::Syntax::Regex::QuantifierValue does X::Syntax {
    has $.inf;
    has $.non-numeric;
    has $.non-numeric-range;
    has $.empty-range;
    method message(--> Str:D) {
        $!inf ?? 'Minimum quantity to match for quantifier cannot be +Inf. Did you mean to use + or * quantifiers instead of **?'
            !! $!non-numeric-range ?? 'Cannot use Range with non-Numeric or NaN end points as quantifier'
            !! $!non-numeric ?? 'Cannot use non-Numeric or NaN value as quantifier'
            !! 'Cannot use empty Range as quantifier'
    }
}
class X::Syntax::Regex::SolitaryBacktrackControl does X::Syntax {
    method message(--> Str:D) { "Backtrack control ':' does not seem to have a preceding atom to control" }
}
class X::Syntax::Regex::SolitaryQuantifier does X::Syntax {
    method message(--> Str:D) { 'Quantifier quantifies nothing' }
}
class X::Syntax::Regex::SpacesInBareRange does X::Syntax {
    method message(--> Str:D) { 'Spaces not allowed in bare range.' }
}
class X::Syntax::Regex::UnrecognizedMetachar does X::Syntax {
    has $.metachar;
    method message(--> Str:D) { "Unrecognized regex metacharacter $!metachar (must be quoted to match literally)" }
}
class X::Syntax::Regex::UnrecognizedModifier does X::Syntax {
    has $.modifier;
    method message(--> Str:D) { "Unrecognized regex modifier :$!modifier" }
}
class X::Syntax::Regex::Unspace does X::Syntax {
    has $.char;
    method message(--> Str:D) {
        "No unspace allowed in regex; if you meant to match the literal character, please enclose in single quotes"
            ~ " ('$!char') or use a backslashed form like \\x{$!char.ord.fmt('%02x')}"
    }
}
class X::Syntax::Regex::Unterminated does X::Syntax {
    method message(--> Str:D) { 'Regex not terminated.' }
}
class X::Attribute::Regex is X::Undeclared {
    method message(--> Str:D) {
        "Attribute $.symbol not available inside of a regex, since regexes are methods on Match.\n"
            ~ 'Consider storing the attribute in a lexical, and using that in the regex.'
    }
}
class X::Str::Match::x is Exception {
    has Mu $.got;
    method message(--> Str:D) { "in Str.match, got invalid value of type {$!got.^name} for :x, must be Int or Range" }
}
class X::Str::Subst::Adverb is Exception {
    has $.name;
    has $.got;
    method message(--> Str:D) { "Cannot use :$!name adverb in Str.subst, got $!got" }
}
class X::Str::Trans::IllegalKey is Exception {
    has Mu $.key;
    method message(--> Str:D) { "in Str.trans, got illegal substitution key of type {$!key.^name} (should be a Regex or Str)" }
}
class X::Str::Trans::InvalidArg is Exception {
    has Mu $.got;
    method message(--> Str:D) { "Only Pair objects are allowed as arguments to Str.trans, got {$!got.^name}" }
}
class X::Syntax::Reserved does X::Syntax {
    has $.reserved;
    has $.instead = '';
    method message(--> Str:D) { "The $!reserved is reserved$!instead" }
}
class X::Value::Dynamic does X::Comp {
    has $.what;
    method message(--> Str:D) { "$!what value must be known at compile time" }
}
class X::SecurityPolicy is Exception { }
class X::SecurityPolicy::Eval is X::SecurityPolicy {
    has $.payload = 'Prohibited regex interpolation';
    method message(--> Str:D) {
        "$!payload (use the MONKEY-SEE-NO-EVAL pragma to override this error, but only if you're VERY sure your data contains no injection attacks)"
    }
}
