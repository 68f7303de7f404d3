const RECORD = Buffer.from('PK');
const END_OF_DIRECTORY = Buffer.from([0x50, 0x4b, 5, 6]);
const END_RECORD_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;

/** Judges by content, without unpacking: a ZIP starts with a record and ends with its directory. */
export function isZip(bytes: Buffer): boolean {
  const tail = bytes.subarray(-(END_RECORD_BYTES + MAX_COMMENT_BYTES));
  const end = tail.indexOf(END_OF_DIRECTORY);
  return bytes.subarray(0, 2).equals(RECORD) && end !== -1 && end + END_RECORD_BYTES <= tail.length;
}
