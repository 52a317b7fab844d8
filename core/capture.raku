# Making a Capture from its two parts.

augment class Capture {
    multi method new(:@list, :%hash --> Capture:D) { \(|@list, |%hash) }
}
