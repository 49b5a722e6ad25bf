import { answer, type Answer, type Question } from './answer';

export type Reply = { readonly answer: Answer } | { readonly error: string };

function replyTo(question: Question): Reply {
  try {
    return { answer: answer(question) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Question>): void => postMessage(replyTo(data));
