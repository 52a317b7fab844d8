# EVAL, and names that are looked up while the program runs.

sub EVAL(Cool $code, Mu :$context = caller-context(0), Str :$filename, Str :$lang) is raw {
    evaluate-in $code.Str, $context, $filename
}

sub use-lib(*@folders --> Nil) { add-module-path .Str for @folders }

sub package-routine(Stash:D $stash, Str:D $name, Str:D $long-name) {
    $stash{'&' ~ $name} // X::NoSuchSymbol.new(symbol => $long-name).throw
}

sub package-member(Stash:D $stash, Str:D $name, Str:D $long-name) is raw {
    $stash.EXISTS-KEY($name) ?? $stash{$name} !! package-routine($stash, $name, $long-name)()
}

class Label {
    has Str $.name;
    has Str $.file;
    has Int $.line;
    method next() { next self }
    method last() { last self }
    method redo() { redo self }
}

sub save-temporary(@saved, Mu $target is raw) is raw {
    @saved.push: ($target, is-item($target) ?? decontainerize($target) !! $target.clone);
    $target
}

sub restore-temporaries(@saved --> Nil) {
    while @saved {
        my \entry = @saved.pop;
        entry[0] = entry[1];
    }
}
