use std::io::Cursor;

use gambol_render::{Cue, MixError, mix_down};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

fn wav(sample_rate: u32, channels: u16, samples: &[f32]) -> Vec<u8> {
    let spec =
        WavSpec { channels, sample_rate, bits_per_sample: 32, sample_format: SampleFormat::Float };
    let mut bytes = Vec::new();
    let mut writer = WavWriter::new(Cursor::new(&mut bytes), spec).unwrap();
    samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    bytes
}

/// The mix's samples, in sixteenths of full scale.
fn mixed(cues: &[Cue], seconds: f64) -> Vec<i32> {
    let wav = mix_down(cues, seconds).unwrap().wav;
    let samples = WavReader::new(&wav[..]).unwrap().into_samples::<i32>();
    samples.map(|sample| (sample.unwrap() + 1024) >> 11).collect()
}

#[test]
fn cues_add_up_at_their_instants_with_their_gains() {
    let sound = wav(4, 1, &[0.25; 3]);
    let mut second = Cue::new(&sound, 0.75);
    second.gain = 2.0;
    assert_eq!(mixed(&[Cue::new(&sound, 0.25), second], 2.0), [0, 4, 4, 12, 8, 8, 0, 0]);
    assert_eq!(mixed(&[second], 0.0), [0, 0, 0, 8, 8, 8]);
}

#[test]
fn a_late_entry_sounds_like_the_rest_of_the_whole() {
    let sound = wav(4, 1, &[0.5; 10]);
    let mut cue = Cue::new(&sound, 0.0);
    (cue.fade_in, cue.fade_out) = (1.0, 1.0);
    assert_eq!(mixed(&[cue], 0.0), [0, 2, 4, 6, 8, 8, 8, 6, 4, 2]);
    cue.offset = 0.5;
    assert_eq!(mixed(&[cue], 0.0), [4, 6, 8, 8, 8, 6, 4, 2]);
    cue.offset = 9.0;
    assert_eq!(mixed(&[cue], 0.5), [0, 0]);
}

#[test]
fn a_cut_off_brings_the_fade_forward() {
    let sound = wav(4, 1, &[0.5; 10]);
    let mut cue = Cue::new(&sound, 0.25);
    (cue.fade_out, cue.cut_off) = (0.5, Some(1.25));
    assert_eq!(mixed(&[cue], 1.5), [0, 8, 8, 8, 4, 0]);
}

#[test]
fn rates_and_channels_are_reconciled() {
    let (ramp, right) = (wav(2, 1, &[0.0, 0.125, 0.25, 0.375]), wav(4, 2, &[0.0, 0.5]));
    let samples = mixed(&[Cue::new(&ramp, 0.0), Cue::new(&right, 0.5)], 0.0);
    assert_eq!(samples.len(), 16);
    assert_eq!(samples[4..10], [2, 10, 3, 3, 4, 4]);
}

#[test]
fn a_mix_is_its_own_mixdown_and_overload_is_reported() {
    let sound = wav(8000, 1, &[0.1, -0.7, 0.33]);
    let cue = Cue::new(&sound, 0.0);
    let once = mix_down(&[cue], 0.0).unwrap().wav;
    assert_eq!(mix_down(&[Cue::new(&once, 0.0)], 0.0).unwrap().wav, once);
    assert_eq!(mix_down(&[cue, cue], 0.0).unwrap().peak, 1.4);
    assert_eq!(mixed(&[cue, cue], 0.0)[1], -16);
}

#[test]
fn bad_cues_are_named() {
    let sound = wav(4, 1, &[0.5; 4]);
    let after_a_good_one = |cue| mix_down(&[Cue::new(&sound, 0.0), cue], 0.0).unwrap_err();
    for length in 0..sound.len() {
        let error = after_a_good_one(Cue::new(&sound[..length], 0.0));
        assert!(matches!(error, MixError::Wav { cue: 1, .. }), "{length}");
    }
    for at in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(after_a_good_one(Cue::new(&sound, at)), MixError::Value { cue: 1, .. }));
        assert!(matches!(mix_down(&[], at), Err(MixError::Length(_))));
    }
    assert!(matches!(after_a_good_one(Cue::new(&sound, 1e12)), MixError::Length(_)));
}

#[test]
fn a_sample_may_be_shorter_than_its_bytes() {
    // Bits in use, bytes, whether the format is the extensible one, and how far up the bits lie.
    for (bits, bytes, extensible, shift) in [
        (24_u16, 4_u16, true, 8),
        (24, 4, false, 8),
        (24, 4, true, 0),
        (24, 4, false, 0),
        (20, 3, true, 4),
        (20, 3, false, 4),
        (12, 2, false, 4),
    ] {
        let mut format = vec![1, 1, 4, 0, 4 * bytes, 0, bytes, bits];
        if extensible {
            (format[0], format[7]) = (0xfffe, 8 * bytes);
            format.extend([22, bits, 4, 0, 1, 0, 0, 0x10, 0x80, 0xaa00, 0x3800, 0x719b]);
        }
        let format: Vec<u8> = format.into_iter().flat_map(u16::to_le_bytes).collect();
        let sample = |sixteenths: i32| ((sixteenths << (bits - 5)) + 1) << shift;
        let data = [8, -4, 1].map(|it| sample(it).to_le_bytes()[..bytes.into()].to_vec()).concat();
        let chunk = |name: &[u8], it: &[u8]| [name, &(it.len() as u32).to_le_bytes(), it].concat();
        let body = [&b"WAVE"[..], &chunk(b"fmt ", &format), &chunk(b"data", &data)].concat();
        let sound = chunk(b"RIFF", &body);
        assert_eq!(mixed(&[Cue::new(&sound, 0.0)], 0.0), [8, -4, 1], "{bits} bits, {shift} up");
    }
}
