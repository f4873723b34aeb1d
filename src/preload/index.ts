import { contextBridge, ipcRenderer } from 'electron';
import { MESSAGE_CHANNEL, OPEN_CHANNEL, type Bridge } from '../protocol/bridge.ts';

const bridge: Bridge = {
  send: (message) => ipcRenderer.send(MESSAGE_CHANNEL, message),
  receive: (listener) => {
    ipcRenderer.on(MESSAGE_CHANNEL, (_event, message: unknown) => listener(message));
    ipcRenderer.send(OPEN_CHANNEL);
  },
};

contextBridge.exposeInMainWorld('holotable', bridge);
