"""How two sides show that they know the table's code without sending it."""

import hmac
from typing import Literal

from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve

from accessible_games.network.messages import VERSION, Malformed, Proof, Share

Role = Literal["guest", "host"]


class KeyExchange:
    """One side of SPAKE2. Its arithmetic takes some milliseconds: run it off the input loop.

    The certificate's fingerprint is part of the host's identity. A relay must show the guest
    another certificate, so the two sides derive different keys and both proofs fail.
    """

    def __init__(self, role: Role, code: str, fingerprint: bytes) -> None:
        side = SPAKE2_A if role == "guest" else SPAKE2_B
        protocol = f"accessible-games {VERSION} ".encode()
        self._spake = side(code.encode(), protocol + b"guest", protocol + b"host " + fingerprint)
        self.share = Share(self._spake.start())

    def proofs(self, theirs: Share) -> dict[Role, Proof]:
        """What each side must send to confirm the key. Can be asked only once."""
        try:
            key = self._spake.finish(theirs.value)
        except (SPAKEError, NotOnCurve, ValueError) as error:
            raise Malformed("not a SPAKE2 message") from error
        roles: tuple[Role, ...] = ("guest", "host")
        return {role: Proof(hmac.digest(key, role.encode(), "sha256")) for role in roles}


def same_proof(one: Proof, other: Proof) -> bool:
    return hmac.compare_digest(one.value, other.value)
