using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Feelsmith
{
    /// <summary>Saves one world's capture, once the frame has been drawn and so has a picture.</summary>
    sealed class Capture
    {
        const int JpegQuality = 85;

        readonly Effects effects;
        readonly string folder;
        string due;
        bool hasWaited;

        /// <param name="folder">Where a bare name lies.</param>
        public Capture(Effects effects, string folder)
        {
            this.effects = effects;
            this.folder = folder;
        }

        /// <summary>Returns the file that it is about to write.</summary>
        public string Ask(string path)
        {
            Write(null);
            if (string.IsNullOrEmpty(path))
                path = "capture-" + DateTime.Now.ToString("yyyy-MM-dd-HH-mm-ss");
            if (!path.EndsWith(".feelcap", StringComparison.Ordinal))
                path += ".feelcap";
            hasWaited = false;
            return due = path.IndexOfAny(new[] { '/', '\\' }) < 0 ? folder + "/" + path : path;
        }

        /// <summary>A frame that is not shown has no end, as in batch mode.</summary>
        public void BeforeDrawing()
        {
            if (hasWaited)
                Write(null);
            hasWaited = true;
        }

        public void AfterDrawing()
        {
            if (due == null)
                return;
            Texture2D screen = ScreenCapture.CaptureScreenshotAsTexture();
            Write(screen != null ? screen.EncodeToJPG(JpegQuality) : null);
            Object.Destroy(screen);
        }

        /// <summary>If one is due.</summary>
        public void Write(byte[] picture)
        {
            try
            {
                if (due != null)
                    effects.SaveCapture(due, picture);
            }
            catch (FeelsmithException error)
            {
                Debug.LogError("Feelsmith: " + error.Message);
            }
            due = null;
        }
    }
}
