using System.Collections.Generic;
using UnityEngine;

namespace Feelsmith
{
    /// <summary>Plays the sounds and music that the effects ask for.</summary>
    public sealed class FeelsmithSounds : MonoBehaviour
    {
        readonly List<AudioSource> voices = new List<AudioSource>();
        FeelsmithWorld world;
        AudioSource music;

        void OnEnable()
        {
            world = GetComponent<FeelsmithWorld>();
            world.Happened += Hear;
        }

        void OnDisable() { world.Happened -= Hear; }

        void Hear(EffectEvent happened)
        {
            if (happened.Kind == EventKind.Sound)
            {
                // A source for each play, since a source's pitch would bend what it is already playing.
                AudioSource voice = voices.Find(each => !each.isPlaying);
                if (voice == null)
                    voices.Add(voice = gameObject.AddComponent<AudioSource>());
                Sound(voice, happened);
            }
            else if (happened.Kind == EventKind.Music)
            {
                if (music == null)
                    music = gameObject.AddComponent<AudioSource>();
                music.loop = true;
                Sound(music, happened);
            }
            else if (happened.Kind == EventKind.MusicVolume && music != null)
            {
                music.volume = (float)happened.Amount;
            }
        }

        void Sound(AudioSource source, EffectEvent happened)
        {
            source.clip = world.AssetOf<AudioClip>(happened.Entry);
            source.volume = (float)happened.Amount;
            source.pitch = happened.Pitch;
            source.Play();
        }
    }
}
