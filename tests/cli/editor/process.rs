//! A process that is talked to while it runs.

use std::io::BufReader;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

/// How long to wait for a process before calling it hung.
const PATIENCE: Duration = Duration::from_secs(60);

pub type Output = BufReader<ChildStdout>;

/// A process whose output is a series of messages. It is killed when the test ends.
pub struct Running<Message> {
    child: Child,
    messages: Receiver<Message>,
}

impl<Message: Send + 'static> Running<Message> {
    /// `read` takes one message from the output, or gives none at its end.
    pub fn start(command: &mut Command, read: fn(&mut Output) -> Option<Message>) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        // Only a channel can be waited on with a timeout.
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            while let Some(message) = read(&mut output) {
                let _ = sender.send(message);
            }
        });
        Self { child, messages }
    }

    pub fn input(&mut self) -> &mut ChildStdin {
        self.child.stdin.as_mut().unwrap()
    }

    #[track_caller]
    pub fn next_message(&self) -> Message {
        let message = self.messages.recv_timeout(PATIENCE);
        message.expect("the process has ended or hung")
    }

    #[cfg(unix)]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for it to end, with its input still open.
    pub fn exit_status(&mut self) -> Option<i32> {
        while self.messages.recv_timeout(PATIENCE).is_ok() {}
        let ended = self.messages.try_recv().err();
        assert_eq!(ended, Some(TryRecvError::Disconnected), "it has hung");
        self.child.wait().unwrap().code()
    }
}

impl<Message> Drop for Running<Message> {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
