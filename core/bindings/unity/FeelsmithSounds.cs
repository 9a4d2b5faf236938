using System.Collections.Generic;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Plays the sounds and music that the effects ask for.</summary>
    public sealed class FeelsmithSounds : MonoBehaviour
    {
        // A source for each play, since a source's pitch would bend what it is already playing.
        sealed class Voice
        {
            public AudioSource Source;
            public int Number, Bus;
            public float Volume;
        }

        readonly List<Voice> voices = new List<Voice>();
        readonly Dictionary<int, AudioClip> clips = new Dictionary<int, AudioClip>();
        FeelsmithWorld world;

        void OnEnable()
        {
            world = GetComponent<FeelsmithWorld>();
            world.Happened += Hear;
            world.Reloaded += ForgetClips;
        }

        void OnDisable()
        {
            world.Happened -= Hear;
            world.Reloaded -= ForgetClips;
            foreach (Voice voice in voices)
                Destroy(voice.Source);
            voices.Clear();
            ForgetClips();
        }

        void ForgetClips() { clips.Clear(); }

        // Music is voice 0.
        void Hear(EffectEvent happened)
        {
            bool starts = happened.Kind == EventKind.Sound || happened.Kind == EventKind.Music;
            bool changes = happened.Kind == EventKind.SoundChange || happened.Kind == EventKind.MusicVolume;
            Voice voice = starts || changes || happened.Kind == EventKind.SoundStop ? Numbered(happened.Voice) : null;
            if (starts)
            {
                voice = voice ?? Idle();
                voice.Number = happened.Voice;
                voice.Bus = happened.Bus;
                voice.Source.clip = ClipOf(happened.Clip);
                voice.Source.pitch = happened.Pitch;
                voice.Source.loop = happened.Loops != 0;
            }
            if (voice != null)
            {
                voice.Volume = (float)happened.Amount;
                voice.Source.panStereo = happened.Pan;
                Level(voice);
                if (starts)
                    voice.Source.Play();
                else if (!changes)
                    voice.Source.Stop();
            }
            for (int i = 0; happened.Kind == EventKind.Bus && i < voices.Count; ++i)
                Level(voices[i]);
        }

        unsafe void Level(Voice voice)
        {
            Frame frame = world.Frame;
            float volume = voice.Volume;
            for (int i = 0; i < frame.BusCount; ++i)
                volume *= frame.Buses[i].Bus == voice.Bus ? frame.Buses[i].Volume : 1;
            voice.Source.volume = volume;
        }

        Voice Numbered(int number)
        {
            foreach (Voice voice in voices)
            {
                if (voice.Number == number)
                    return voice;
            }
            return null;
        }

        Voice Idle()
        {
            foreach (Voice voice in voices)
            {
                if (!voice.Source.isPlaying)
                    return voice;
            }
            voices.Add(new Voice { Source = gameObject.AddComponent<AudioSource>() });
            return voices[voices.Count - 1];
        }

        AudioClip ClipOf(int number)
        {
            AudioClip clip;
            if (!clips.TryGetValue(number, out clip))
                clips[number] = clip = FeelsmithWorld.Load<AudioClip>(world.Effects.ClipFile(number));
            return clip;
        }
    }
}
