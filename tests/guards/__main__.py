"""Removes each guard in turn from a copy of the source, and says which test catches that."""

import argparse
import sys

from tests.guards.removal import Unproven, failing_test
from tests.guards.table import GUARDS

parser = argparse.ArgumentParser("scripts/remove-guards", description=__doc__)
parser.add_argument("names", nargs="*", metavar="GUARD", help=f"by default: {', '.join(GUARDS)}")
parser.add_argument("--tests", nargs="+", metavar="PATH", help="in place of each guard's own test")
arguments = parser.parse_args()
if unknown := set(arguments.names) - GUARDS.keys():
    parser.error(f"There is no guard {min(unknown)}. See --help for their names.")
guards = {name: GUARDS[name] for name in arguments.names or GUARDS}

try:
    if failed := failing_test(arguments.tests or sorted({each.test for each in guards.values()})):
        sys.exit(f"{failed} fails with every guard in place. Mend that first.")
    caught = 0
    for name, guard in guards.items():
        failed = failing_test(arguments.tests or [guard.test], guard)
        print(f"{name:<22} {failed or 'NOT CAUGHT'}", flush=True)
        caught += bool(failed)
except (LookupError, Unproven) as error:
    sys.exit(str(error))
print(f"{caught} of {len(guards)} removals were caught.")
sys.exit(caught < len(guards))
