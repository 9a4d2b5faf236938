using System;
using System.IO;

namespace Feelsmith
{
    /// <summary>A record or collection of a preset. The export derives one with a field for each value.</summary>
    public abstract class Values
    {
        /// <summary>Fills the fields in place, so that references to them stay good. What the file lacks is kept.</summary>
        public abstract void Read(Node node, Node tables);

        protected static Table TableOf(Node path, Node tables) { return new Table(tables[path.Text]); }
    }

    /// <summary>A whole preset, with typed access to every value.</summary>
    public abstract class Tuning<T> : Values where T : Tuning<T>, new()
    {
        DateTime written;

        /// <summary>Why the file that ReloadIfChanged last read is not in use; null if it is.</summary>
        public string Refusal { get; private set; }

        /// <summary>Throws a FormatException, and then nothing has changed.</summary>
        public void Load(string baked)
        {
            Node file = Node.Parse(baked);
            if (file["baked_format"].Number != 1)
                throw new FormatException("The baked file is newer than these scripts; export the package again.");
            new T().Read(file["values"], file["tables"]);
            Read(file["values"], file["tables"]);
        }

        /// <summary>Call a few times a second. A file that is absent, broken or half written changes nothing.</summary>
        public bool ReloadIfChanged(string path)
        {
            DateTime now = File.GetLastWriteTimeUtc(path);
            if (now == written)
                return false;
            try
            {
                string baked = File.ReadAllText(path);
                written = now;
                Load(baked);
                Refusal = null;
                return true;
            }
            catch (Exception error) when (error is IOException || error is FormatException || error is ArgumentException)
            {
                Refusal = error.Message;
                return false;
            }
        }
    }
}
