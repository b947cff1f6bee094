// The live connection. Each scene is complete, so catching up is only a matter of connecting again.

const RETRY_MS = 1000;
let socket;

export function connect(receive, lose) {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = () => {
    lose();
    setTimeout(() => connect(receive, lose), RETRY_MS);
  };
}

/** Nothing is kept for later: by then the game may have moved on. */
export function send(kind, text = "") {
  const open = socket?.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify({ kind, text }));
  return open;
}

export const say = (line) => send("line", line);
