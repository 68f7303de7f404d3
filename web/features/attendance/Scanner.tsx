import { Alert, Box, Button } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { watchCamera } from './camera.ts';

/** A ticket that is still being held up is not a second arrival. */
const SAME_SHOWING_MS = 3_000;

interface ViewfinderProps {
  /** Says whether it took the ticket. One that it did not is offered again. */
  onTicket: (text: string) => boolean;
  onFailure: (error: unknown) => void;
}

function Viewfinder({ onTicket, onFailure }: ViewfinderProps): ReactNode {
  const { t } = useTranslation('attendance');
  const video = useRef<HTMLVideoElement>(null);
  const last = useRef({ text: '', seenAt: 0 });
  const see = useEffectEvent((text: string) => {
    const seenAt = performance.now();
    const isHeld = text === last.current.text && seenAt - last.current.seenAt < SAME_SHOWING_MS;
    if (isHeld || onTicket(text)) last.current = { text, seenAt };
  });
  const fail = useEffectEvent(onFailure);
  useEffect(() => {
    const stop = new AbortController();
    video.current?.scrollIntoView({ block: 'center' });
    if (video.current)
      watchCamera(video.current, stop.signal, (text) => see(text)).catch(
        (error: unknown) => stop.signal.aborted || fail(error),
      );
    return () => stop.abort();
  }, []);
  return (
    <Box
      component="video"
      ref={video}
      autoPlay
      muted
      playsInline
      aria-label={t('camera.view')}
      sx={{ width: '100%', height: 260, objectFit: 'cover', borderRadius: 1, bgcolor: '#000' }}
    />
  );
}

export function Scanner({ onTicket }: Pick<ViewfinderProps, 'onTicket'>): ReactNode {
  const { t } = useTranslation('attendance');
  const [state, setState] = useState<'off' | 'on' | 'denied' | 'missing'>('off');
  const isOn = state === 'on';
  const onFailure = (error: unknown): void =>
    setState(error instanceof Error && error.name === 'NotAllowedError' ? 'denied' : 'missing');
  return (
    <>
      {isOn && <Viewfinder onTicket={onTicket} onFailure={onFailure} />}
      {(state === 'denied' || state === 'missing') && (
        <Alert severity="warning">{t(`camera.${state}`)}</Alert>
      )}
      <Button
        size="large"
        variant={state === 'off' ? 'contained' : 'outlined'}
        onClick={() => setState(isOn ? 'off' : 'on')}
      >
        {t(isOn ? 'camera.stop' : 'camera.start')}
      </Button>
    </>
  );
}
