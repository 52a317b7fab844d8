# The Mandelbrot set, computed in exact rational arithmetic.

constant @shades = ' ', |<. , : ; = + * % #>;
constant $limit  = 40;

# Exact orbits double their digits at every step, so each point is rounded to a fine grid.
constant $grid = 1 / 2**20;

sub escape-time(Rat:D $re, Rat:D $im --> Int:D) {
    my Rat ($x, $y) = 0.0, 0.0;
    for ^$limit -> $step {
        return $step if $x * $x + $y * $y > 4;
        ($x, $y) = ($x * $x - $y * $y + $re).round($grid), (2 * $x * $y + $im).round($grid);
    }
    $limit
}

for -12 .. 12 -> $row {
    my @times = (-54 .. 20).map: -> $column { escape-time $column / 26, $row / 10 }
    say @times.map({ $_ == $limit ?? '@' !! @shades[$_ div 2 min @shades.end] }).join.trim-trailing;
}
