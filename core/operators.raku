# The operators as routines. Built-in operands never get here when the operator is written out.

multi sub infix:<+>($a = 0) { $a.Numeric }
multi sub infix:<+>($a, $b) { $a.Numeric + $b.Numeric }
multi sub infix:<->($a = 0) { $a.Numeric }
multi sub infix:<->($a, $b) { $a.Numeric - $b.Numeric }
multi sub infix:<*>($a = 1) { $a.Numeric }
multi sub infix:<*>($a, $b) { $a.Numeric * $b.Numeric }
multi sub infix:</>($a, $b) { $a.Numeric / $b.Numeric }
multi sub infix:<%>($a, $b) { $a.Real % $b.Real }
multi sub infix:<**>($a, $b) { $a.Numeric ** $b.Numeric }
multi sub infix:<==>($a, $b) { $a.Numeric == $b.Numeric }
multi sub infix:<!=>(Mu $a, Mu $b) { not $a == $b }
multi sub infix:«<»($a, $b) { $a.Real < $b.Real }
multi sub infix:«<=»($a, $b) { $a.Real <= $b.Real }
multi sub infix:«>»($a, $b) { $a.Real > $b.Real }
multi sub infix:«>=»($a, $b) { $a.Real >= $b.Real }
multi sub prefix:<->($a) { -$a.Numeric }
multi sub prefix:<+>($a) { $a.Numeric }

multi sub infix:<~>($a = '') { $a.Stringy }
multi sub infix:<~>($a, $b) { $a.Stringy.Str ~ $b.Stringy.Str }
multi sub infix:<eq>($a, $b) { $a.Stringy.Str eq $b.Stringy.Str }
multi sub infix:<ne>(Mu $a, Mu $b) { not $a eq $b }
multi sub prefix:<~>($a) { $a.Stringy }
