using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Audio;

namespace Feelsmith
{
    /// <summary>Plays the sounds and music that the effects ask for.</summary>
    public sealed unsafe class FeelsmithSounds : MonoBehaviour
    {
        const float HighestPitch = 3;
        const double ScheduleAhead = 0.05; // Seconds; the mixer works a little ahead of its clock.

        [Serializable]
        public struct Route
        {
            [Tooltip("The name of one of the preset's buses.")]
            public string bus;
            public AudioMixerGroup output;
        }

        // An object for each play, since a source's pitch would bend what it is already playing, and a filter acts on a whole object.
        sealed class Voice
        {
            public AudioSource Source;
            public AudioLowPassFilter Filter;
            public int Number;
            public string Bus;
            public float Volume;
        }

        [Tooltip("The mixer group for all that has no route below.")]
        public AudioMixerGroup output;
        public Route[] routes = new Route[0];

        readonly List<Voice> voices = new List<Voice>();
        readonly LoopClips loops = new LoopClips();

        internal void Hear(Frame frame, Catalogue catalogue)
        {
            for (int i = 0; i < frame.EventCount; ++i)
            {
                if (frame.Events[i].Dropped == 0)
                    Hear(frame.Events[i], frame, catalogue);
            }
        }

        internal void Release()
        {
            foreach (Voice voice in voices)
            {
                if (voice.Source != null)
                    Stage.Discard(voice.Source.gameObject);
            }
            voices.Clear();
            loops.Release();
        }

        void OnDisable() { Release(); }

        // Music is voice 0.
        void Hear(EffectEvent happened, Frame frame, Catalogue catalogue)
        {
            switch (happened.Kind)
            {
            case EventKind.Sound:
            case EventKind.Music:
                End(happened.Voice);
                Begin(happened, frame, catalogue);
                break;
            case EventKind.SoundChange:
            case EventKind.MusicVolume:
                foreach (Voice each in voices)
                {
                    if (each.Number == happened.Voice)
                        Change(each, happened, frame, catalogue);
                }
                break;
            case EventKind.SoundStop:
                End(happened.Voice);
                break;
            case EventKind.Bus:
                foreach (Voice each in voices)
                    Level(each, frame, catalogue);
                break;
            }
        }

        // A source loops only whole clips. So one plays the intro, and hands over, to the sample, to another that has the loop alone.
        void Begin(EffectEvent happened, Frame frame, Catalogue catalogue)
        {
            AudioClip clip = catalogue.Clip(happened.Clip);
            double start = 0, end = 0;
            if (happened.Loops != 0 && clip != null)
                catalogue.ClipLoop(happened.Clip, out start, out end);
            AudioClip loop = end > 0 ? loops.Cut(clip, start, end) : null;
            if (loop == null || start == 0)
            {
                Prepare(loop != null ? loop : clip, happened, frame, catalogue).Play();
                return;
            }
            AudioSource intro = Prepare(clip, happened, frame, catalogue);
            double begins = AudioSettings.dspTime + ScheduleAhead, handsOver = begins + start / intro.pitch;
            intro.PlayScheduled(begins);
            intro.SetScheduledEndTime(handsOver);
            Prepare(loop, happened, frame, catalogue).PlayScheduled(handsOver);
        }

        AudioSource Prepare(AudioClip clip, EffectEvent happened, Frame frame, Catalogue catalogue)
        {
            Voice voice = Idle();
            voice.Number = happened.Voice;
            voice.Bus = catalogue.EntryName(happened.Bus);
            voice.Source.outputAudioMixerGroup = OutputOf(voice.Bus);
            voice.Source.clip = clip;
            voice.Source.pitch = Mathf.Min(happened.Pitch, HighestPitch);
            voice.Source.loop = happened.Loops != 0;
            Change(voice, happened, frame, catalogue);
            return voice.Source;
        }

        void End(int number)
        {
            foreach (Voice voice in voices)
            {
                if (voice.Number != number)
                    continue;
                voice.Source.loop = false;
                voice.Source.Stop();
            }
        }

        static void Change(Voice voice, EffectEvent happened, Frame frame, Catalogue catalogue)
        {
            voice.Volume = (float)happened.Amount;
            voice.Source.panStereo = happened.Pan;
            Level(voice, frame, catalogue);
        }

        // Buses go by name, since a live edit numbers them anew.
        static void Level(Voice voice, Frame frame, Catalogue catalogue)
        {
            var bus = new BusLevel { Volume = 1 };
            for (int i = 0; i < frame.BusCount; ++i)
                bus = catalogue.EntryName(frame.Buses[i].Bus) == voice.Bus ? frame.Buses[i] : bus;
            voice.Source.volume = Mathf.Clamp01(voice.Volume * bus.Volume);
            voice.Filter.enabled = bus.Muffle > 0;
            voice.Filter.cutoffFrequency = Native.fs_cutoff(bus.Muffle);
        }

        AudioMixerGroup OutputOf(string bus)
        {
            foreach (Route route in routes)
            {
                if (route.bus == bus)
                    return route.output;
            }
            return output;
        }

        // A loop does not count as playing while AudioListener.pause holds it.
        Voice Idle()
        {
            foreach (Voice voice in voices)
            {
                if (!voice.Source.isPlaying && !voice.Source.loop)
                    return voice;
            }
            AudioSource source = Stage.Make<AudioSource>("Voice");
            source.playOnAwake = false;
            voices.Add(new Voice { Source = source, Filter = source.gameObject.AddComponent<AudioLowPassFilter>() });
            return voices[voices.Count - 1];
        }
    }
}
