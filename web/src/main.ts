import { mount } from 'svelte';
// First, so that no other listener hears a press that it ignores.
import './ui/press';
import { useLanguage } from './i18n/load';
import App from './shell/App.svelte';
import { wantedLanguage } from './shell/player/language';
import './ui/base.css';
import './shell/shell.css';

const RETRY_MS = 2000;

function begin(): void {
  useLanguage(wantedLanguage()).then(
    () => mount(App, { target: document.body }),
    // With no words, the page cannot even say that the server is away.
    () => setTimeout(begin, RETRY_MS),
  );
}

begin();
