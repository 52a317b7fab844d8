# Pod tables: columns are set apart by " | " or " + ", or else by two or more spaces.

my sub is-row-separator(Str:D $line --> Bool:D) {
    my @marks = $line.words.join.comb.unique;
    !@marks || so '-=_+|'.contains(@marks.all) && '-=_'.contains(@marks.any)
}

my sub without-comments(Str:D $line --> Str:D) {
    my $at = $line.index('Z<') // return $line;
    my $after = formatting-extent($line, $at + 1)[2] // return $line;
    $line.substr(0, $at) ~ without-comments $line.substr($after)
}

my sub cells-between-bars(Str:D $line --> Array:D) {
    my $padded = " $line ";
    my @bars = (|$padded.indices('|'), |$padded.indices('+')).sort.grep({ $padded.substr($_ - 1, 3).trim.chars == 1 });
    (0, |@bars, $padded.chars).rotor(2 => -1).map({ $padded.substr(.[0] ^..^ .[1]) }).Array
}

# A column starts after two or more places that are blank in every line.
my sub column-starts(@lines --> Array:D) {
    my @starts;
    my $gap = Inf;
    for ^@lines.map(*.chars).max -> $at {
        my $blank = !@lines.first({ $at < .chars && .substr($at, 1).trim });
        @starts.push($at) if !$blank && $gap >= 2;
        $gap = $blank ?? $gap + 1 !! 0;
    }
    @starts
}

# Gives code that cuts one of these lines into cells.
my sub cell-cutter(@lines --> Callable:D) {
    my @barred = @lines.grep({ cells-between-bars($_) > 1 });
    unless @barred {
        my @starts = column-starts @lines;
        return -> $line { (^@starts).map({ $line.substr(min($line.chars, @starts[$_]) ..^ (@starts[$_ + 1] // Inf)) }).Array }
    }
    die 'A Pod table must not mix visible and blank column separators'
        if @lines.first({ cells-between-bars($_) == 1 && .trim.contains('  ') });
    my $left = so @lines.map(*.trim.starts-with('|')).all;
    my $right = $left && so @lines.map(*.trim.ends-with('|')).all;
    -> $line { cells-between-bars($line).skip(+$left).Array.head(* - $right).Array }
}

my sub parse-pod-table(%config, @source --> Pod::Block::Table:D) {
    # Runs of lines, and the separator before each but the first.
    my (@groups, @separators);
    my $separator = '';
    for @source.map(&without-comments) -> $line {
        if is-row-separator $line {
            die 'A Pod table must not have two row separators together' if @groups && $separator && $line.trim;
            $separator = $line.trim || $separator // '';
            next;
        }
        with $separator {
            @separators.push($_) if @groups;
            @groups.push([]);
        }
        @groups[*-1].push($line);
        $separator = Nil;
    }
    die 'A Pod table must not be empty' unless @groups;

    my @lines = @groups.map({ |$_ });
    my &cut = cell-cutter @lines;
    my $width = @lines.map({ cut($_).elems }).max;
    my &row = -> @run {
        my @cut = @run.map(&cut);
        (^$width).map(-> $column { unescape-cell squeeze-spaces @cut.map({ .[$column] // '' }).join(' ') }).Array
    }
    my @headers = @separators == 1 || @separators.unique > 1 ?? row(@groups.shift) !! ();
    my @contents = @groups == 1 ?? @groups[0].map({ row [$_] }) !! @groups.map(&row);
    Pod::Block::Table.new(:%config, caption => (%config<caption> // '').Str, :@headers, :@contents)
}

my sub unescape-cell(Str:D $cell --> Str:D) { $cell.trim.split('\|').join('|').split('\+').join('+') }
