# Match objects, the rules that every regex can call, and grammars.

# A grammar may well have rules called `list` or `from`, so the methods here name the class.
class Match is Capture is Cool {
    method ast() { self.made }
    method prematch(Match:D: --> Str:D) { self.Match::target.substr(0, self.Match::from) }
    method postmatch(Match:D: --> Str:D) { self ?? self.Match::target.substr(self.Match::to) !! '' }
    method replace-with(Match:D: Str() $replacement) { self ?? self.prematch ~ $replacement ~ self.postmatch !! Nil }
    method MATCH() { self }
    multi method iterator(Match:D: --> Iterator:D) { self.Match::list.iterator }

    multi method ACCEPTS(Match:D: Mu $) { self }
    multi method Capture(Match:D: --> Capture:D) { self }
    multi method WHICH(Match:D: --> ObjAt:D) { ObjAt.new(self.^name ~ '|' ~ self.WHERE) }
    multi method EXISTS-POS(Match:D: Int() $index --> Bool:D) { self.AT-POS($index).DEFINITE }
    multi method EXISTS-KEY(Match:D: Str() $name --> Bool:D) { self.AT-KEY($name).DEFINITE }

    # Every capture as a pair, in the order of the text.
    method caps(Match:D: --> List:D) {
        my @captures;
        for |self.Match::list.pairs, |self.Match::hash.pairs.sort(*.key) -> $pair {
            my $value := $pair.value;
            for $value ~~ Positional ?? $value.list !! ($value,) -> Mu $match {
                @captures.push: Pair.new($pair.key, $match) if $match.DEFINITE;
            }
        }
        @captures.sort({ .value.Match::from * 2**32 + .value.Match::pos }).List
    }

    # The captures, and the text between them under the key `~`.
    method chunks(Match:D: --> Seq:D) {
        my $position = self.Match::from;
        gather {
            for self.caps -> $capture {
                my $from = $capture.value.Match::from;
                take '~' => self.Match::target.substr($position, $from - $position) if $from > $position;
                take $capture;
                $position = $capture.value.Match::to;
            }
            take '~' => self.Match::target.substr($position, self.Match::to - $position) if self.Match::to > $position;
        }
    }

    multi method gist(Match:D: Int:D $depth = 0 --> Str:D) {
        return '#<failed match>' unless self;
        my $indent = "\n" ~ ' ' x $depth + 1;
        '｢' ~ self.Str ~ '｣' ~ self.caps.map({ $indent ~ .key ~ ' => ' ~ .value.gist($depth + 1) }).join
    }

    multi method raku(Match:D: --> Str:D) {
        my @fields = ":orig({self.Match::orig.raku})", ":from({self.Match::from})", ":pos({self ?? self.Match::to !! self.Match::pos})";
        @fields.push: ":made({self.made.raku})" if self.made.DEFINITE;
        @fields.push: ":list({self.Match::list.raku})" if self.Match::list;
        @fields.push: ":hash({self.Match::hash.raku})" if self.Match::hash;
        'Match.new(' ~ @fields.join(', ') ~ ')'
    }

    token ws { <!ww> \s* }
    token ww { <?ww> }
    token wb { <?wb> }
    token ident { <:L + [_]> \w* }
    token alpha { <:L + [_]> }
    token digit { \d }
    token alnum { \w }
    token xdigit { <[0..9 a..f A..F]> }
    token upper { <:Lu> }
    token lower { <:Ll> }
    token space { \s }
    token blank { \h }
    token cntrl { <:Cc + :Zl + :Zp> }
    token punct { <:P> }
    token graph { <[\w] + :P> }
    # This is both a rule and what every object does.
    method print() { self.DEFINITE && is-cursor(self) ?? (anon token { <-:Cc - :Zl - :Zp> })(self) !! print self }

    method before(Match:D: Regex:D $pattern --> Match:D) { advance-cursor self, $pattern(self) ?? 0 !! -1 }
    method at(Match:D: Int() $position --> Match:D) { advance-cursor self, self.pos == $position ?? 0 !! -1 }
    method same(Match:D: --> Match:D) {
        my $at = self.pos;
        advance-cursor self, $at > 0 && self.target.substr($at - 1, 1) eq self.target.substr($at, 1) ?? 0 !! -1
    }

    # What `~` calls when its closer is missing.
    method FAILGOAL(Match:D: $goal? --> Match:D) { advance-cursor self, -1 }

    # `<:Property(matcher)>`, where the matcher is not the name of a value.
    method UNIPROP(Match:D: Str:D $property, Mu $matcher, Bool:D $negated --> Match:D) {
        my $character = self.target.substr(self.pos, 1);
        advance-cursor self, $character && ?($character.uniprop($property) ~~ $matcher) != $negated ?? 1 !! -1
    }
}

constant Cursor = Match;

sub make(Mu \made) { CALLER::LEXICAL::<$/>.make(made) }

grammar Grammar is Match { }

augment class Regex {
    multi method gist(Regex:D: --> Str:D) { self.raku }
    multi method ACCEPTS(Regex:D: Junction:D $topic) { $topic.THREAD: -> Mu $state { self.ACCEPTS($state) } }
}

multi sub infix:<eqv>(Match:D $a, Match:D $b --> Bool:D) {
    $a.from == $b.from && $a.to == $b.to && $a.target eq $b.target
        && ($a.made // Nil) eqv ($b.made // Nil) && $a.list eqv $b.list && $a.hash eqv $b.hash
}

# `<Some::Grammar::rule>`
my sub qualified-rule(Mu $grammar, Str:D $name --> Code:D) {
    my $rule = $grammar.^find_method($name) // $grammar.WHO{'&' ~ $name};
    X::Method::NotFound.new(invocant => $grammar, method => $name, typename => $grammar.^name).throw unless $rule.DEFINITE;
    return $rule unless $grammar.isa(Match);
    -> $cursor, |arguments {
        my $own = $cursor.isa($grammar) ?? $cursor !! $grammar.bless(orig => $cursor.target, from => $cursor.pos);
        $rule($own, |arguments)
    }
}

# The least and the most repetitions that `** { ... }` allows.
my sub quantifier-bounds(Mu $given --> Pair:D) {
    my constant most = 2**32;
    my &refuse = -> $reason { X::Syntax::Regex::QuantifierValue.new(|($reason => True)).throw }
    my &whole = -> $number { $number == Inf ?? most !! $number == -Inf ?? -most !! $number.Int }
    unless $given ~~ Range {
        my $count = $given ~~ Real ?? $given !! try +$given;
        refuse 'non-numeric' unless $count ~~ Real:D && $count == $count;
        refuse 'inf' if $count == Inf;
        return min(max(whole($count), 0), most) => min(max(whole($count), 0), most);
    }
    my ($min, $max) = $given.min, $given.max;
    refuse 'non-numeric-range' unless $min ~~ Real && $max ~~ Real && $min == $min && $max == $max;
    refuse 'inf' if $min == Inf;
    $min = max 0, whole($min) + $given.excludes-min;
    $max = max 0, whole($max) - $given.excludes-max;
    refuse 'empty-range' if $min > $max;
    min($min, most) => min($max, most)
}

my sub text-of-file($path, $enc --> Str:D) { $enc ?? $path.IO.slurp(:$enc) !! $path.IO.slurp }

# From 6.e on, a parse that fails says how far it got.
my sub parse-failure(Str:D $text, Int:D $pos --> Failure:D) {
    my $end = $pos > 0 && $text.substr($pos - 1, 1) eq "\n" ?? $pos - 1 !! $pos;
    my @before = $text.substr(0, $end).split("\n");
    my $post = $text.substr($end).lines.head || '<EOL>';
    X::Syntax::Confused.new(reason => 'Cannot parse', :pos($end), line => +@before, pre => @before.tail, :$post).Failure
}
