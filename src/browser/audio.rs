//! Sound output. Play never waits for a sound, so a failure is only logged.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use super::log_failure;
use crate::animation::Sound;

struct AudioPlayer {
    context: AudioContext,
    buffers: Vec<(Sound, AudioBuffer)>,
}

thread_local! {
    static PLAYER: RefCell<Option<AudioPlayer>> = const { RefCell::new(None) };
}

/// Opens the output device, which blocks for several frames. Otherwise the first sound does.
pub fn open_output() {
    with_player(|_| Ok(()));
}

pub fn play_sound(sound: Sound) {
    with_player(|player| player.play(sound));
}

fn with_player(action: impl FnOnce(&mut AudioPlayer) -> Result<(), JsValue>) {
    log_failure(PLAYER.with_borrow_mut(|player| match player {
        Some(player) if player.context.state() != AudioContextState::Closed => action(player),
        _ => action(player.insert(AudioPlayer { context: AudioContext::new()?, buffers: Vec::new() })),
    }));
}

impl AudioPlayer {
    fn play(&mut self, sound: Sound) -> Result<(), JsValue> {
        // Browsers suspend audio until a touch, and iOS does so again after a change of app.
        if self.context.state() != AudioContextState::Running {
            drop(self.context.resume()?);
        }
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.get_buffer(sound)?));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start()
    }

    fn get_buffer(&mut self, sound: Sound) -> Result<AudioBuffer, JsValue> {
        if let Some((_, buffer)) = self.buffers.iter().find(|(cached, _)| *cached == sound) {
            return Ok(buffer.clone());
        }
        let samples = sound.render();
        let buffer = self.context.create_buffer(1, samples.len() as u32, Sound::SAMPLE_RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.buffers.push((sound, buffer.clone()));
        Ok(buffer)
    }
}
