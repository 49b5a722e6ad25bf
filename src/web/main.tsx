import { render } from 'preact';
import { PlayScreen } from './play/play-screen';
import './ui/base.css';

render(<PlayScreen />, document.body);
