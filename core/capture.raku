# Making a Capture from its two parts.

augment class Capture {
    multi method new(:@list, :%hash --> Capture:D) {
        self.WHAT =:= Capture ?? \(|@list, |%hash) !! self.bless(:@list, :%hash, |%_)
    }
}

# A Capture of a subclass that keeps its parts in a form of its own, such as a Match, as a plain one.
my sub plain-capture(Capture:D $capture --> Capture:D) {
    $capture ~~ Match ?? \(|$capture.Match::list, |$capture.Match::hash) !! \(|$capture.list, |$capture.hash)
}
