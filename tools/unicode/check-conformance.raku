# Checks normalisation and grapheme clusters against the Unicode Character Database's own tests.

sub rows(IO::Path:D $file --> Seq:D) {
    $file.lines.map({ .split('#')[0].trim }).grep({ $_ && !.starts-with('@') })
}

sub codes(Str:D $field --> Uni:D) { Uni.new($field.words.map(*.parse-base(16))) }

# Each row holds a source, then its NFC, NFD, NFKC and NFKD.
sub normalizes(Str:D $row --> Bool:D) {
    my @forms = $row.split(';').head(5).map(&codes);
    my &same = -> Uni $a, Uni $b { $a.list eqv $b.list }
    so all (^5).map: -> $i {
        same(@forms[$i].NFC, @forms[$i < 3 ?? 1 !! 3]) && same(@forms[$i].NFD, @forms[$i < 3 ?? 2 !! 4])
            && same(@forms[$i].NFKC, @forms[3]) && same(@forms[$i].NFKD, @forms[4])
            && same(@forms[$i].Str.NFC, @forms[$i].NFC)
    }
}

# The text must break alike whether it is made at once or a codepoint at a time.
sub breaks(Str:D $row --> Bool:D) {
    my @clusters = $row.split('÷', :skip-empty).map({ codes .split('×').join });
    my @codes = @clusters.map({ |.list });
    my $grown = '';
    $grown ~= .chr for @codes;
    Uni.new(@codes).Str.comb.List eqv @clusters.map(*.Str).List && $grown eq Uni.new(@codes).Str
}

#| FOLDER holds NormalizationTest.txt and auxiliary/GraphemeBreakTest.txt.
sub MAIN(Str:D $folder) {
    my $failed = 0;
    for 'NormalizationTest.txt', &normalizes, 'auxiliary/GraphemeBreakTest.txt', &breaks -> $name, &passes {
        my @rows = rows $folder.IO.add($name);
        my @wrong = @rows.grep({ !passes $_ });
        note "Wrong: $_" for @wrong.head(10);
        say "$name: {@rows - @wrong} of {+@rows} rows pass";
        $failed += @wrong || !@rows;
    }
    exit $failed ?? 1 !! 0;
}
