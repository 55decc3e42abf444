# shellcheck shell=bash
# Sourced by the other scripts. Each step does nothing if what it provides is already there.

checkout=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
venv=$checkout/.venv

say() { echo "$*" >&2; }
refuse() { say "$*"; exit 1; }
has() { type -P "$1" >/dev/null; }

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { say "$output"; return 1; }
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
can_be_root() { ((EUID == 0)) || { has sudo && { sudo -n true || sudo -v; } 2>/dev/null; }; }

apt_install() {
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@" ||
        refuse "Could not install $*. Mend what apt reports above, then run this again."
}

has_python() { python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }
has_postgresql() {
    compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || has initdb ||
        { has pg_config && [[ -x $(pg_config --bindir)/initdb ]]; }
}

# Debian's package would create a system cluster, start it, and start it again at every boot.
# Satdesk needs only the programs, so that is switched off for the length of the install.
install_postgresql() (
    setting=/etc/postgresql-common/createcluster.d/satdesk.conf
    apt_install postgresql-common
    trap 'as_root rm -f "$setting"' EXIT
    as_root mkdir -p "${setting%/*}"
    echo "create_main_cluster = false" | as_root tee "$setting" >/dev/null
    apt_install postgresql
)

# Takes further packages, each as PACKAGE:PROGRAM, or by name alone if its program has that name.
install_packages() {
    local missing=() package
    [[ -x $venv/bin/pip ]] || has_python || missing+=(python3-venv)
    has_postgresql || missing+=(postgresql)
    for package; do has "${package#*:}" || missing+=("${package%:*}"); done
    ((${#missing[@]})) || return 0

    has apt-get || refuse "Missing: ${missing[*]}. Install them with this system's package manager, then run this again."
    can_be_root || refuse "Missing packages, and sudo is not available. As root, run: apt-get update && apt-get install ${missing[*]}"
    say "Installing system packages: ${missing[*]}"
    quietly as_root apt-get update || true # An unrelated source may be down; the install will tell.
    for package in "${missing[@]}"; do
        if [[ $package == postgresql ]]; then install_postgresql; else apt_install "$package"; fi
    done
}

# Takes what to give `pip install -e`. The stamp lists what is installed, and from which files.
install_python_packages() {
    local stamp=$venv/satdesk-installed state
    if [[ ! -x $venv/bin/pip ]]; then
        has_python || refuse "Satdesk needs Python 3.11 or newer. Put one on PATH as python3."
        say "Creating the virtual environment $venv"
        python3 -m venv "$venv"
    fi
    state=$(cat pyproject.toml constraints.txt | cksum)
    grep -qsxF -e "$state $1" -e "$state .[test]" "$stamp" && return
    say "Installing Python packages: pip install -c constraints.txt -e '$1'"
    quietly "$venv/bin/pip" install -c constraints.txt -e "$1" ||
        refuse "Could not install the Python packages. Mend what pip reports above, then run this again."
    echo "$state $1" >"$stamp"
}

# Usage: set_up PIP_TARGET [SYSTEM_PACKAGE...]. Ends in the checkout, with its environment on PATH.
set_up() {
    cd "$checkout" || exit
    install_packages "${@:2}"
    install_python_packages "$1"
    scripts/get-bitcoind >/dev/null
    PATH=$venv/bin:$PATH
}
