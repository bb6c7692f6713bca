"""TLS with a certificate that lives as long as its table."""

import secrets
import ssl
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID


def fingerprint(certificate: bytes) -> bytes:
    return sha256(certificate).digest()


def fresh_identity() -> tuple[ssl.SSLContext, bytes]:
    """A server's context with a new key, and the fingerprint of its certificate."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "table")])
    now = datetime.now(UTC)
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),
        not_valid_after=now + timedelta(days=365),
    ).sign(key, hashes.SHA256())

    # The ssl module loads keys only from files, so the file gets a password that is never stored.
    password = secrets.token_hex(32).encode()
    pem = serialization.Encoding.PEM
    locked_key = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(password)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    with TemporaryDirectory() as folder:
        file = Path(folder, "table.pem")
        file.write_bytes(locked_key + certificate.public_bytes(pem))
        context.load_cert_chain(file, password=password)
    return context, fingerprint(certificate.public_bytes(serialization.Encoding.DER))


def guest_context() -> ssl.SSLContext:
    """Takes any certificate, as no authority knows a table: the code vouches for it instead."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
