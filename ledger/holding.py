"""Puts the poller's holds into words, and keeps the current one where the console can show it."""

from django.utils import timezone
from django.utils.translation import gettext_noop

from ledger import lead
from ledger.models import PollerHold
from ledger.node.holds import Hold
from payments.reasons import Reason, Wording

_SENTENCES = {
    "unreachable": gettext_noop(
        "The node at %(node)s does not answer (%(cause)s). Start it, or correct BITCOIN_RPC_URL."
    ),
    "login_refused": gettext_noop(
        "The node at %(node)s refused the login. Correct the user and password in "
        "BITCOIN_RPC_URL, or BITCOIN_RPC_COOKIE."
    ),
    "cookie_unreadable": gettext_noop(
        "The node's cookie file %(path)s cannot be read (%(cause)s). Start the node, or correct "
        "BITCOIN_RPC_COOKIE."
    ),
    "method_forbidden": gettext_noop(
        "The node does not allow %(method)s. Add it to the node's rpcwhitelist."
    ),
    "busy": gettext_noop(
        "The node is too busy to answer, or is shutting down. Wait, or raise its rpcworkqueue."
    ),
    "warming_up": gettext_noop("The node is starting (%(message)s). Wait for it."),
    "bad_answer": gettext_noop(
        "The node's answer cannot be used (%(cause)s). Check the node's log, and that "
        "BITCOIN_RPC_URL names a Bitcoin node."
    ),
    "too_old": gettext_noop(
        "The node is version %(version)s. Upgrade it to Bitcoin Core 25 or newer."
    ),
    "other_network": gettext_noop(
        "The node is on the chain “%(theirs)s”, and this database is for “%(ours)s”. Point "
        "BITCOIN_RPC_URL at the right node."
    ),
    "other_coin": gettext_noop(
        "The node follows another chain than Bitcoin's. Point BITCOIN_RPC_URL at a Bitcoin Core "
        "node."
    ),
    "initial_download": gettext_noop(
        "The node is in its initial block download, at block %(height)s. Wait for it to finish."
    ),
    "behind": gettext_noop(
        "The node is behind: it is at block %(height)s, and we have read block %(checkpoint)s. "
        "Wait for it or, if it went back for good, run pollnode --accept-rollback %(tip)s "
        "--reason TEXT."
    ),
    "weaker_branch": gettext_noop(
        "The node is at block %(height)s of a branch with less work than our block "
        "%(checkpoint)s. Wait for it or, if that branch is right, run pollnode "
        "--accept-rollback %(tip)s --reason TEXT."
    ),
    "pruned": gettext_noop(
        "The node has pruned blocks %(first)s to %(last)s, which we need. Point BITCOIN_RPC_URL "
        "at a node that has them."
    ),
    "mempool_loading": gettext_noop(
        "The node is still loading its mempool, so nothing is judged dropped or expired. Wait "
        "for it."
    ),
    "no_peers": gettext_noop(
        "The node has no peers that answer, and may be missing payments, so nothing expires. "
        "Check its network."
    ),
    "blocks_only": gettext_noop(
        "The node takes no unconfirmed transactions and cannot show what was sent on time, so "
        "nothing expires. Restart it without -blocksonly."
    ),
    "fetching_blocks": gettext_noop(
        "The node is at block %(height)s and knows of block %(known)s, so nothing expires. Wait "
        "for it."
    ),
    "unsteady": gettext_noop(
        "The chain or the checkpoint changed during every attempt to read it. Try again."
    ),
}
_WORDINGS = {code: Wording(code, sentence) for code, sentence in _SENTENCES.items()}


def explain(hold: Hold) -> Reason:
    return _WORDINGS[hold.code](**hold.values)


def show(hold: Hold) -> None:
    if lead.is_anothers():  # Its view of the chain is the one that counts.
        return
    columns = explain(hold).columns()
    PollerHold.objects.update_or_create(
        id=1, defaults=columns, create_defaults={**columns, "since": timezone.now()}
    )


def clear() -> None:
    PollerHold.objects.all().delete()
