const FRAME_PAUSE_MS = 150;
/** A ticket fills much of the picture, and a phone takes too long over every pixel of its camera. */
const LONGEST_SIDE = 640;

/** Shows the rear camera in the video, and reports each QR code in view until it is stopped. */
export async function watchCamera(
  video: HTMLVideoElement,
  stopped: AbortSignal,
  onCode: (text: string) => void,
): Promise<void> {
  const { default: jsQR } = await import('jsqr');
  if (stopped.aborted) return;
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment' },
  });
  try {
    video.srcObject = stream;
    const canvas = document.createElement('canvas');
    const picture = canvas.getContext('2d', { willReadFrequently: true });
    while (!stopped.aborted) {
      if (!stream.active || !picture) throw new Error('The camera has stopped');
      const { videoWidth, videoHeight } = video;
      if (videoWidth > 0) {
        const scale = Math.min(1, LONGEST_SIDE / Math.max(videoWidth, videoHeight));
        [canvas.width, canvas.height] = [videoWidth * scale, videoHeight * scale];
        picture.drawImage(video, 0, 0, canvas.width, canvas.height);
        const { data, width, height } = picture.getImageData(0, 0, canvas.width, canvas.height);
        const text = jsQR(data, width, height)?.data;
        if (text) onCode(text);
      }
      await new Promise((resolve) => setTimeout(resolve, FRAME_PAUSE_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
