# Distributions, and loading modules while the program runs.

role Distribution {
    method meta(--> Hash:D) { ... }
    method content(Str:D $name --> IO::Handle:D) { ... }
}

role Distribution::Locally does Distribution {
    has IO::Path $.prefix;
    method content(Str:D $name --> IO::Handle:D) { IO::Handle.new(path => $!prefix.add($name)) }
}

class Distribution::Hash does Distribution::Locally {
    has %!meta is built;
    method new(%meta, IO::Path() :$prefix!) { self.bless(:%meta, :$prefix) }
    method meta(--> Hash:D) { %!meta }
}

class Distribution::Path does Distribution::Locally {
    has IO::Path $.meta-file;
    has %!meta;
    method new(IO::Path:D $prefix, IO::Path:D :$meta-file = $prefix.add('META6.json')) { self.bless(:$prefix, :$meta-file) }
    method meta(--> Hash:D) { %!meta ||= JsonReader.new(text => $!meta-file.slurp, origin => ~$!meta-file).read }
}

# `require`: gives the module's package, or the file's name, and then what was asked for of its exports.
my sub require-module(Mu $module, Bool:D $is-file, Mu :$file, *@symbols --> List:D) {
    my $name = $module.DEFINITE ?? $module.Str !! $module.^name;
    my \exports = load-module ($file // $name).Str, $is-file || $file.DEFINITE;
    my %all = exports.WHO<ALL>:exists ?? exports.WHO<ALL>.WHO !! ();
    if @symbols.grep({ %all{$_}:!exists }) -> @missing {
        X::Import::MissingSymbols.new(from => $name, :@missing).throw;
    }
    my \package = $is-file ?? $name !! indirect-lookup(Nil, '', $name);
    (package ~~ Failure && !package ?? $name !! package, |@symbols.map({ exports.WHO<ALL>.WHO{$_} })).List
}

class X::Import::MissingSymbols is Exception {
    has $.from;
    has @.missing;
    method message(--> Str:D) { "Trying to import from '$!from', but the following symbols are missing: {@!missing.join(', ')}" }
}
