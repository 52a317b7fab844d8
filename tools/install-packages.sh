#!/bin/sh
# Installs those of the Debian packages listed in a file that are missing.
set -eu

missing=$(while read -r package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
done <"$1")
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update
echo "$missing" | $as_root env DEBIAN_FRONTEND=noninteractive xargs apt-get install -y --no-install-recommends
