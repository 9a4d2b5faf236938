// Sound and pads. Unity would clamp a pitch or a volume in silence; these throw.
using System;

namespace UnityEngine
{
    /// <summary>Each sample of an imported one is its own number.</summary>
    public sealed class AudioClip : Object
    {
        public int frequency = 8000, channels = 1, samples = 8000;
        public float[] Data;

        public static AudioClip Create(string name, int lengthSamples, int channels, int frequency, bool stream)
        {
            return new AudioClip { name = name, samples = lengthSamples, channels = channels, frequency = frequency };
        }

        public bool LoadAudioData() { return true; }

        public bool GetData(float[] data, int offsetSamples)
        {
            for (int i = 0; i < data.Length; ++i)
                data[i] = offsetSamples + i;
            return true;
        }

        public bool SetData(float[] data, int offsetSamples)
        {
            Data = data;
            return true;
        }
    }

    public static class AudioSettings { public static double dspTime = 100; }
    public sealed class AudioLowPassFilter : Behaviour { public float cutoffFrequency = 5000; }
    public static class AudioListener { public static bool pause; }

    /// <summary>Every clip is a tenth of a second long.</summary>
    public sealed class AudioSource : Behaviour
    {
        public static int Plays;
        public AudioClip clip;
        public Audio.AudioMixerGroup outputAudioMixerGroup;
        public float volume = 1, pitch = 1, panStereo;
        public bool loop, playOnAwake = true;
        public double Begins, Ends;
        float left;

        public bool isPlaying { get { return left > 0 && !AudioListener.pause; } }

        public void Play()
        {
            if (clip == null || pitch > 3 || volume > 1)
                throw new InvalidOperationException("No clip, or a pitch or a volume past the limit.");
            left = 0.1f;
            ++Plays;
        }

        public void PlayScheduled(double time)
        {
            Play();
            Begins = time;
        }

        public void SetScheduledEndTime(double time) { Ends = time; }

        public void Stop() { left = 0; }

        internal void Pass() { left -= loop || AudioListener.pause ? 0 : Time.unscaledDeltaTime; }
    }
}

namespace UnityEngine.Audio
{
    public sealed class AudioMixerGroup : Object { }
}

namespace UnityEngine.InputSystem
{
    public sealed class Gamepad
    {
        public static Gamepad current = new Gamepad();
        public bool added = true;
        public float Low, High;

        public void SetMotorSpeeds(float low, float high)
        {
            Low = low;
            High = high;
        }
    }
}
