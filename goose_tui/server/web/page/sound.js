// Plays the tones that the server sends. goose_tui/sound/tones.py says what their numbers mean.

let context;

export function schedule(context, tones) {
  const now = context.currentTime;
  for (const [offset, seconds, hertz, lastHertz, level, swell] of tones) {
    const [start, end] = [now + offset, now + offset + seconds];
    const tone = new OscillatorNode(context, { frequency: hertz });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(lastHertz, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + swell).linearRampToValueAtTime(0, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

// A sound that cannot be played now is dropped: it would come late.
export function play(tones) {
  if (context?.state === "running") schedule(context, tones);
}

// A browser allows sound only after a tap or a key, and a phone that has slept needs another.
for (const kind of ["pointerup", "touchend", "keydown"]) {
  addEventListener(kind, () => (context ??= new AudioContext()).resume(), { capture: true });
}
