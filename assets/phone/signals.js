// Keeps the phone awake, and calls its owner. A browser allows both only after a first touch.

import { recall, remember } from "./memory.js";

const CHIME_HERTZ = [659, 880];
let audio = null;
let video = null;
let wanted = false;

export const soundIsOn = () => recall("localStorage", "sound") ?? true;

export function switchSound() {
  remember("localStorage", "sound", !soundIsOn());
  update();
  call();
}

export function call() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  if (audio?.state !== "running" || !soundIsOn()) return;
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = audio.currentTime + 0.16 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.35, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

export function stayAwake(awake) {
  wanted = awake;
  update();
}

/** A page on a home address gets no wake lock, but no browser sleeps during a live video.
 * WebKit wants it to have sound, so it has a silent track.
 */
function liveVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const [pen, stream] = [canvas.getContext("2d"), canvas.captureStream()];
  const element = Object.assign(document.createElement("video"), {
    id: "awake",
    playsInline: true,
  });
  const draw = () => element.paused || pen.fillRect(0, 0, 16, 16);
  setInterval(draw, 1000);
  stream.addTrack(audio.createMediaStreamDestination().stream.getAudioTracks()[0]);
  element.srcObject = stream;
  element.setAttribute("aria-hidden", true);
  document.body.prepend(element);
  return element;
}

function update() {
  if (!video) return;
  video.muted = !soundIsOn();
  if (!wanted) video.pause();
  // A refusal only means that the browser wants another touch, which will bring us back here.
  else if (video.paused) video.play().catch(() => {});
}

function touched() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  if (audio.createMediaStreamDestination && HTMLCanvasElement.prototype.captureStream) {
    video ??= liveVideo();
  }
  update();
}

for (const kind of ["click", "touchend", "keydown"]) document.addEventListener(kind, touched, true);
document.addEventListener("visibilitychange", update);
