import qrcode from 'qrcode-generator';

/** The blank modules that a reader needs around the code. */
const QUIET_ZONE = 4;

/** The data URL of a GIF, which every mail client shows. */
export function qrPictureOf(text: string, modulePixels: number): string {
  const code = qrcode(0, 'M');
  code.addData(text);
  code.make();
  return code.createDataURL(modulePixels, QUIET_ZONE * modulePixels);
}
