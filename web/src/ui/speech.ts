// Reads tips aloud, for those who cannot read yet.
import { base, current } from '../i18n/locale';

/** A voice that is not on the device would send the words to an outside service. */
function voice(): SpeechSynthesisVoice | undefined {
  const language = base(current.language);
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((one) => one.localService && one.lang.startsWith(language));
  return usable.find((one) => one.default) ?? usable[0];
}

/** Says the words once the browser has a voice, and returns the way to fall silent. */
export function speak(words: string): () => void {
  const waiting = new AbortController();
  const say = () => {
    const found = voice();
    if (!found) return;
    waiting.abort();
    const utterance = new SpeechSynthesisUtterance(words);
    speechSynthesis.speak(Object.assign(utterance, { voice: found, lang: found.lang, rate: 0.9 }));
  };
  // Chromium lists its voices only some time after it is first asked.
  window.speechSynthesis?.addEventListener('voiceschanged', say, { signal: waiting.signal });
  say();
  return () => {
    waiting.abort();
    window.speechSynthesis?.cancel();
  };
}
