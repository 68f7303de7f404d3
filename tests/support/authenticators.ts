// An authenticator app and a passkey, from RFC 6238 and the WebAuthn specification, with none of the
// libraries that the product checks them with.
import { createHash, createHmac, generateKeyPairSync, randomBytes, sign } from 'node:crypto';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

export function codeAt(secret, instant) {
  const bits = secret.replace(/./g, (letter) =>
    BASE32.indexOf(letter).toString(2).padStart(5, '0'),
  );
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(Date.parse(instant) / 30_000), 4);
  const mac = createHmac('sha1', key).update(step).digest();
  return String((mac.readUInt32BE(mac.at(-1) & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const hex = (text) => Buffer.from(text, 'hex');

/** It never counts its signatures, like those that sync between devices. */
export function newPasskey() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const [id, { x, y }] = [randomBytes(16), publicKey.export({ format: 'jwk' })];
  const dataFor = (rpId, flags) => Buffer.concat([sha256(rpId), Buffer.from([flags, 0, 0, 0, 0])]);
  const answer = (parts) =>
    JSON.stringify({
      id: id.toString('base64url'),
      rawId: id.toString('base64url'),
      type: 'public-key',
      response: Object.fromEntries(
        Object.entries(parts).map(([name, bytes]) => [name, bytes.toString('base64url')]),
      ),
    });
  const clientData = (type, { challenge }, origin) =>
    Buffer.from(JSON.stringify({ type, challenge, origin }));

  return {
    create({ options, origin }) {
      const asked = JSON.parse(options);
      // In CBOR: a COSE key for ES256, and then {fmt: "none", attStmt: {}, authData}.
      const key = [
        hex('a5010203262001215820'),
        Buffer.from(x, 'base64url'),
        hex('225820'),
        Buffer.from(y, 'base64url'),
      ];
      const data = Buffer.concat([
        dataFor(asked.rp.id, PRESENT | VERIFIED | HAS_KEY),
        Buffer.alloc(16),
        hex('0010'),
        id,
        ...key,
      ]);
      const head = hex('a363666d74646e6f6e656761747453746d74a068617574684461746158');
      return answer({
        clientDataJSON: clientData('webauthn.create', asked, origin),
        attestationObject: Buffer.concat([head, Buffer.from([data.length]), data]),
      });
    },
    get({ options, origin }, { isVerified = true } = {}) {
      const asked = JSON.parse(options);
      const clientDataJSON = clientData('webauthn.get', asked, origin);
      const authenticatorData = dataFor(asked.rpId, isVerified ? PRESENT | VERIFIED : PRESENT);
      const signature = sign(
        'sha256',
        Buffer.concat([authenticatorData, sha256(clientDataJSON)]),
        privateKey,
      );
      return answer({ clientDataJSON, authenticatorData, signature });
    },
  };
}
