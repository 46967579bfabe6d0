import { useEffect, useRef, useState } from "preact/hooks";

const LOOK_MS = 150;
const WANTED = { video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } } };

export type CameraState = "asking" | "on" | "cameraRefused" | "noCamera";

/** Shows the rear camera in `video`, and tells each QR code that comes into view, once. */
export function useCamera(onText: (text: string) => void) {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<CameraState>("asking");
  const [attempt, setAttempt] = useState(0);
  const tell = useRef(onText);
  tell.current = onText;

  useEffect(() => {
    let isWanted = true;
    async function watch() {
      const stream = await navigator.mediaDevices.getUserMedia(WANTED);
      // A phone may take the camera away while the app is out of sight.
      stream.getTracks().forEach((track) => (track.onended = () => setState("noCamera")));
      try {
        const read = await reader();
        if (isWanted) setState("on");
        for (let last; isWanted; await new Promise((go) => setTimeout(go, LOOK_MS))) {
          if (!video.current) continue;
          if (video.current.srcObject !== stream) video.current.srcObject = stream;
          // Safari starts no video by itself while it is scrolled out of view.
          if (video.current.paused) video.current.play().catch(() => undefined);
          const text = read(video.current);
          if (text && text !== last) tell.current((last = text));
        }
      } finally {
        stream.getTracks().forEach((track) => track.stop());
      }
    }
    setState("asking");
    watch().catch(
      ({ name }) => isWanted && setState(name === "NotAllowedError" ? "cameraRefused" : "noCamera"),
    );
    return () => void (isWanted = false);
  }, [attempt]);

  return { video, state, retry: () => setAttempt(attempt + 1) };
}

export type Camera = ReturnType<typeof useCamera>;

async function reader(): Promise<(video: HTMLVideoElement) => string | undefined> {
  const { default: decode } = await import("qr/decode.js");
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return (video) => {
    const { videoWidth: width, videoHeight: height } = video;
    if (!context || !width) return undefined;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0);
    try {
      return decode(context.getImageData(0, 0, width, height));
    } catch {
      return undefined;
    }
  };
}
